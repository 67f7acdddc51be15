#pragma once

#include "core/model/Statement.h"
#include "core/parse/paste/Field.h"

#include <functional>
#include <map>

namespace gs::paste {

/// Makes a statement of each line of a paste.
class StatementRecorder {
public:
    /// `like` has what is known of all the lines in `span`, and `near` is a time close to theirs.
    void addLines(std::string_view text, Span span, std::uint16_t part, const Statement& like, std::optional<Time> near,
                  const std::function<SourceRef(Span)>& sourceOf);
    void addTo(FileIndex& index) const;

private:
    std::map<std::uint16_t, std::shared_ptr<PastedStatements>> m_parts;
    std::size_t m_end = 0; // of the last line
};

/// Whether a line has the form of a program's words: a log line, an error, or the state of a systemd unit.
bool isProgramSpeaking(std::string_view line);

/// Takes all records from a text in which no program speaks, so that it is no cluster's data.
void dropIfOnlyProse(FileIndex& index, const Knowledge& knowledge);

} // namespace gs::paste
