#pragma once

#include <string>
#include <string_view>

// For data that stays on the user's machine, where names are wanted and credentials are not. It finds credentials as
// an export does.
namespace gs {

/// What stands for a credential in stored data.
constexpr std::string_view removedCredential = "REDACTED";

/// `value` without the credentials in it, however they are encoded. `label` is the key, variable or flag that it is
/// the value of, and may say that all of it is one.
std::string withoutCredentials(std::string_view value, std::string_view label = {});

} // namespace gs
