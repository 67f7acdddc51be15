#include "tests/fuzz/Exercise.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    gs::test::exercise({reinterpret_cast<const char*>(data), size});
    return 0;
}
