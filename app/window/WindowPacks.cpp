#include "app/window/WindowPacks.h"

#include "core/base/Text.h"

namespace gs {

namespace {

std::vector<std::string>& givenPacks()
{
    static std::vector<std::string> paths;
    return paths;
}

} // namespace

std::vector<std::string> takePackArguments(std::vector<std::string>& arguments)
{
    std::vector<std::string> packs;
    std::vector<std::string> rest;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        std::string_view argument = arguments[i];
        if (argument == "--rules" && i + 1 < arguments.size())
            packs.push_back(arguments[++i]);
        else if (consumePrefix(argument, "--rules="))
            packs.emplace_back(argument);
        else
            rest.emplace_back(argument);
    }
    arguments = std::move(rest);
    return packs;
}

void setWindowPacks(std::vector<std::string> paths)
{
    givenPacks() = std::move(paths);
}

UserKnowledge readWindowPacks()
{
    return UserKnowledge::read(givenPacks());
}

} // namespace gs
