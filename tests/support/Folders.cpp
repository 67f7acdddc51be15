#include "tests/support/Folders.h"

#include <cstdlib>

namespace gs::test {

std::string sourcePath(const std::string& relative)
{
    return SOURCE_DIR "/" + relative;
}

std::string dataPath(const std::string& relative)
{
    const char* folder = std::getenv("GATHERSCOPE_DATA");
    return (folder ? folder : sourcePath("../shared/data")) + '/' + relative;
}

} // namespace gs::test
