#pragma once

#include "core/knowledge/Knowledge.h"

// The packs that a user has written, from their files to the Knowledge with which a case is read.
namespace gs {

/// The `signatures` folder of the user's settings. It need not exist.
std::string userPackFolder();

struct UserKnowledge {
    /// The built-in signatures, and those of every pack that has no error.
    KnowledgePtr knowledge;
    /// One for each pack that was left out, with its file and line.
    std::vector<Message> errors;

    /// Reads the user's folder, then `paths`.
    static UserKnowledge read(const std::vector<std::string>& paths);
    /// Each path is a pack, or a folder with packs named `*.yaml` or `*.yml` at any depth.
    static UserKnowledge readOnly(const std::vector<std::string>& paths);

    /// Fails if any pack was left out.
    Result<KnowledgePtr> whole() const;
};

} // namespace gs
