#pragma once

#include "app/cli/Help.h"

// What shells and man(1) need to know, made from the commands themselves.
namespace gs {

std::string bashCompletion(const std::vector<Command>& commands);
std::string zshCompletion(const std::vector<Command>& commands);
std::string manPage(const std::vector<Command>& commands);

} // namespace gs
