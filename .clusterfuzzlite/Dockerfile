FROM gcr.io/oss-fuzz-base/base-builder:ubuntu-24-04
RUN apt-get update && apt-get install -y --no-install-recommends \
    libboost-dev libhwy-dev zlib1g-dev ninja-build zip
COPY . $SRC/lifesax
COPY .clusterfuzzlite/build.sh $SRC/
WORKDIR $SRC/lifesax
