#pragma once

#include "core/export/redaction/Lexicon.h"

namespace gs {

/// The words that a regular expression spells out, in lower case and in every form that it allows:
/// `(?:un)?authori[sz]ed` gives four. What a wildcard may take is not among them.
NameSet wordsOfPattern(std::string_view pattern);

/// Those of all built-in signatures and parts of errors. What they look for is the platform's own wording, and must
/// survive for them to match. Their examples are left out, since those hold names.
NameSet wordsOfSignatures();

} // namespace gs
