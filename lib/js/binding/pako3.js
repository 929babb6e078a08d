// zlib's own functions, as pako 3 names them. The build takes this or pako2.js.
export {
  zlibInflate as inflate,
  zlibInflateInit2 as inflateInit2,
  zlibInflateReset as inflateReset,
  ZStream,
} from "pako";
