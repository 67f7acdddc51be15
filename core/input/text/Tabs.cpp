#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/input/text/Steps.h"

namespace gs::text {

namespace {

constexpr std::size_t tabStop = 8;
constexpr std::string_view yamlIndent = "  ";

void expand(Rewrite& text, std::string_view line, bool tabsAreLevels)
{
    const std::size_t indent = line.find_first_not_of('\t');
    std::size_t column = 0;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (line[at] != '\t') {
            column += (line[at] & 0xC0) != 0x80 ? 1 : 0;
            continue;
        }
        const std::size_t width = tabsAreLevels && at < indent ? yamlIndent.size() : tabStop - column % tabStop;
        text.replace(line.substr(at, 1), std::string(width, ' '));
        column += width;
    }
}

/// YAML goes deeper a level at a time, so a line that tab stops would put much deeper was indented by an editor.
bool skipsLevels(std::string_view yaml)
{
    for (std::size_t above = 0; !yaml.empty();) {
        const std::string_view line = takeLine(yaml);
        const std::size_t tabs = line.find_first_not_of('\t');
        if (tabs == line.npos)
            continue;
        if (tabs * tabStop > above + 2 * yamlIndent.size())
            return true;
        above = tabs * tabStop + std::min(line.find_first_not_of(' ', tabs), line.size()) - tabs;
    }
    return false;
}

} // namespace

void undoTabs(Rewrite& text, const Traits& traits)
{
    static const Pattern log(concat("^(?:", logLineStart, R"(|panic: |goroutine \d|\d[\d.e+]+\t))"));
    static const Pattern layout(R"(^(?:(?:- )?[A-Za-z][\w ./-]*:(?:\s|$)|[A-Z]{3,}\s+[A-Z]{3}))");
    const std::string_view source = text.source();
    // YAML may hold tabs in its values, but never at the start of a line.
    if (!contains(source, "\t") || (traits.isData && !contains(source, "\n\t")))
        return;
    // An editor that indents with tabs leaves no line that starts with spaces. Filling up to tab stops does.
    const bool tabsAreLevels = !contains(source, concat("\n", yamlIndent)) || (traits.isData && skipsLevels(source));
    bool inLayout = false;
    for (std::string_view rest = source; !rest.empty();) {
        const std::string_view line = takeLine(rest);
        inLayout = inLayout ? !log.matches(line) : layout.matches(line) && !log.matches(line);
        if (inLayout)
            expand(text, line, tabsAreLevels);
    }
}

} // namespace gs::text
