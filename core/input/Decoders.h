#pragma once

#include "core/input/ByteStream.h"
#include "core/input/Magic.h"

namespace gs {

/// `source` without one layer of compression, or turned from UTF-16 into UTF-8. `source` must outlive the result.
std::unique_ptr<ByteStream> decodedStream(ByteStream& source, Wrapping wrapping);

} // namespace gs
