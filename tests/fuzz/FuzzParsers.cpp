#include "tests/fuzz/ParserTargets.h"

#include <cstdint>
#include <cstdio>
#include <cstdlib>

namespace {

const gs::test::ParserTarget& chosenTarget()
{
    const char* name = std::getenv("GATHERSCOPE_FUZZ_TARGET");
    for (const auto& target : gs::test::parserTargets()) {
        if (name && target.name == name)
            return target;
    }
    std::fputs("Set GATHERSCOPE_FUZZ_TARGET to the name of a folder in tests/fuzz/seeds.\n", stderr);
    std::_Exit(2);
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    static const gs::test::ParserTarget& target = chosenTarget();
    target.run({reinterpret_cast<const char*>(data), size});
    return 0;
}
