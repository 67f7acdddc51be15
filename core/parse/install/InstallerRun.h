#pragma once

#include "core/parse/Format.h"
#include "core/parse/install/InstallerMessages.h"

#include <deque>

namespace gs {

/// The log of openshift-install, which may span several commands.
struct InstallerRun : Records {
    FileId file = FileId::None;
    /// Of a very long log, the last ones.
    std::deque<InstallerMessage> messages;
    /// Where the installer last made progress or began again. It got past all that lies before.
    std::uint64_t lastStepAt = 0;
    std::string lastStep;
    bool complete = false;

    SourceRef sourceOf(const InstallerMessage& message) const { return sourceRange(file, message.begin, message.end); }
};

/// A log that is too long for a paste, or named like a log.
std::vector<Format> installerFileFormats();
/// Any other that is nothing but the installer's lines.
std::vector<Format> installerTextFormats();
/// Adds the installer's lines in a paste that has been read, and takes back the reports that it got past.
void addInstallerRunOfPaste(FileIndex& index, const Job& job);

} // namespace gs
