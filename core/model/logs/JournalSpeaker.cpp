#include "core/model/logs/JournalSpeaker.h"

#include "core/base/Pattern.h"
#include "core/base/Text.h"

namespace gs {

std::string journalSpeakerOf(std::string_view line)
{
    static const Pattern header(
        R"(^\s*(?:[A-Z][a-z]{2} [ \d]\d [\d:.]{8,15}|\d{4}-\d\d-\d\dT[\d:.]+[-+][\d:]+|[A-Z][a-z]{2} [\d-]{10} [\d:]{8} \w+) ([\w.-]+) ([\w.@()-]+)(?:\[\d+\])?: )");
    const auto match = header.find(line);
    return match ? concat((*match)[1], " ", (*match)[2]) : "";
}

} // namespace gs
