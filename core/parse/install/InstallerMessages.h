#pragma once

#include "core/model/logs/LogLine.h"

#include <string>

namespace gs {

/// What openshift-install logged at one time. On a terminal, each line of it has a header of its own.
struct InstallerMessage {
    LogLevel level = LogLevel::Unknown;
    std::string text; ///< Without headers, quotes and escapes.
    std::optional<Time> time;
    std::uint64_t begin = 0;
    std::uint64_t end = 0;
};

/// One line in any of the installer's forms, behind whatever a CI system or Hive has put before it.
std::optional<InstallerMessage> parseInstallerLine(std::string_view line, std::uint64_t offset);
/// Adds a line to the message before it, if that goes on there. `parsed` is what parseInstallerLine() made of it.
bool continueMessage(InstallerMessage& message, const std::optional<InstallerMessage>& parsed, std::string_view line,
                     std::uint64_t offset);
/// Whether a text has words that only the installer logs. Many programs share its headers.
bool hasInstallerWords(std::string_view text);

/// "Cluster operator dns Degraded is True with Reason: message". The views point into the text.
struct OperatorReport {
    std::string_view name;
    std::string_view type;
    std::string_view status;
    std::string_view reason;
    std::string_view message; ///< To the end of the text.
    std::size_t begin = 0;
};

std::optional<OperatorReport> findOperatorReport(std::string_view text, std::size_t from = 0);

} // namespace gs
