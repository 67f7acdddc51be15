#pragma once

#include "core/model/ObjectRef.h"
#include "core/parse/paste/Field.h"

namespace gs::paste {

/// A command line in a paste. It says what the output below it is about.
struct ShellCommand {
    Span span;
    std::string verb; ///< "get", "describe", "logs", "patch", "delete", "upgrade" and so on.
    /// As much as the command says: perhaps only a kind, or only a namespace.
    ObjectRef target;
    std::vector<std::string> names; ///< All that it names; a single one is also in `target`.
    std::vector<Kind> kinds; ///< All that a `get` lists, of those that we know.
    std::string customColumns; ///< "NAME:.metadata.name,...".
    std::string container;
    std::string patch;
    bool previous = false;
    bool allNamespaces = false;
    bool selects = false; ///< By label or field.
    bool filtered = false; ///< Its output went through grep or the like.
};

std::vector<ShellCommand> findCommands(std::string_view text);
/// Whether some line starts with a prompt and a cluster client.
bool hasPromptLine(std::string_view text);

/// The kind that `oc` would take a word for: "co", "clusteroperators", "job.batch". Empty if it is not one that we
/// know.
Kind kindNamed(std::string_view word);
bool isClusterScoped(Kind kind);

} // namespace gs::paste
