#include "core/model/logs/LogReader.h"

#include "core/base/Limits.h"
#include "core/base/Stop.h"
#include "core/base/Text.h"

namespace gs {

namespace {

/// Where the next record of a run-together line starts: at its klog header, or at the runtime's time before that.
std::size_t nextRecordStart(std::string_view text)
{
    constexpr std::size_t longestPrefix = 48;
    for (std::size_t header = findKlogHeader(text, 1); header != text.npos; header = findKlogHeader(text, header + 2)) {
        std::string_view lead = text.substr(0, header);
        consumeSuffix(lead, " ");
        if (!consumeSuffix(lead, " stderr F"))
            consumeSuffix(lead, " stdout F");
        const std::size_t word = lead.rfind(' ') + 1;
        const std::size_t start = header - word <= longestPrefix && parseTime(lead.substr(word)) ? word : header;
        if (start > 0)
            return start;
    }
    return text.size();
}

} // namespace

LogReader::LogReader(const Content& content, const Log& log)
    : m_lines(content, log.begin, log.end)
    , m_parser(log.near)
    , m_file(log.file)
    , m_runTogether(log.runTogether)
{
    advance();
}

void LogReader::advance()
{
    m_ahead = m_rest.text.empty() ? m_lines.next() : m_rest;
    if (!m_ahead)
        return;
    if (m_runTogether) {
        // Mail and trackers quote and indent what is pasted into them.
        const std::size_t quoting = std::min(m_ahead->text.find_first_not_of("> "), m_ahead->text.size());
        m_ahead = Line{m_ahead->text.substr(quoting), m_ahead->offset + quoting};
        const std::size_t end = nextRecordStart(m_ahead->text);
        m_rest = {m_ahead->text.substr(end), m_ahead->offset + end};
        m_ahead->text = m_ahead->text.substr(0, end);
        while (consumeSuffix(m_ahead->text, " ")) {}
    }
    m_aheadParsed = m_parser.parse(m_ahead->text);
}

const LogRecord* LogReader::next()
{
    StopScope::check();
    if (!m_ahead)
        return nullptr;
    const LogLine& line = m_aheadParsed;
    m_record.time = line.time;
    m_record.ownTime = line.ownTime;
    m_record.yearInferred = line.yearInferred;
    m_record.dialect = line.dialect;
    m_record.level = line.level;
    m_record.caller = line.caller;
    m_record.message = line.message;
    const std::uint64_t begin = m_ahead->offset;
    while (true) {
        m_record.source = sourceRange(m_file, begin, m_ahead->offset + m_ahead->text.size());
        const bool wasFragment = line.fragment;
        advance();
        // In a log whose lines have no headers at all, each line is a record.
        const bool continues
            = wasFragment || (line.dialect == LogDialect::None && m_record.dialect != LogDialect::None);
        if (!m_ahead || !continues || m_record.message.size() > limits::mebibyte)
            break;
        m_record.message.append(wasFragment ? "" : "\n").append(line.body);
    }
    return &m_record;
}

} // namespace gs
