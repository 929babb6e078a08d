// Inflates gzip members with ISA-L, which is several times as fast as zlib.
#pragma once

#include "io/zlib_inflater.hpp"

#include <isa-l/igzip_lib.h>

namespace lifesax::cli {

// ISA-L cannot resume inside a member's header, so zlib reads those.
class IsalInflater final : public io::Inflater {
 public:
  IsalInflater() { isal_inflate_init(&state_); }

  void start_member() override {
    header_reader_.start_member();
    header_ = Member::unfinished;
    isal_inflate_reset(&state_);
    state_.crc_flag = ISAL_GZIP_NO_HDR_VER;
  }

  Step inflate(std::string_view& input, std::span<char> output) override {
    if (header_ == Member::unfinished) header_ = header_reader_.skip_header(input);
    if (header_ != Member::finished) return {header_};

    // ISA-L counts bytes in 32 bits, and only reads its input although the pointer is not const.
    const std::size_t offered = std::min<std::size_t>(input.size(), 1 << 30);
    state_.next_in = reinterpret_cast<std::uint8_t*>(const_cast<char*>(input.data()));
    state_.avail_in = static_cast<std::uint32_t>(offered);
    state_.next_out = reinterpret_cast<std::uint8_t*>(output.data());
    state_.avail_out = static_cast<std::uint32_t>(output.size());
    const int status = isal_inflate(&state_);
    const std::size_t size = output.size() - state_.avail_out;
    // After a fault, ISA-L's count of the input that is left means nothing.
    if (status != ISAL_DECOMP_OK || state_.avail_in > offered) return {Member::corrupt, size};
    input.remove_prefix(offered - state_.avail_in);
    return {state_.block_state == ISAL_BLOCK_FINISH ? Member::finished : Member::unfinished, size};
  }

 private:
  io::ZlibInflater header_reader_;
  Member header_ = Member::unfinished;
  inflate_state state_{};
};

}  // namespace lifesax::cli
