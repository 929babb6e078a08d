// zlib's own functions, where pako 1 and 2 keep them. The build takes this or pako3.js.
export { inflate, inflateInit2, inflateReset } from "pako/lib/zlib/inflate.js";
export { default as ZStream } from "pako/lib/zlib/zstream.js";
