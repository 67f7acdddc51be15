#include "core/report/findings/SignaturePage.h"

#include "core/base/Text.h"
#include "core/report/findings/FindingsText.h"

#include <algorithm>

namespace gs {

namespace {

struct Section {
    std::string_view key; ///< As in a pack.
    std::string_view heading;
    std::vector<std::string> entries;
    bool verbatim = false;
};

template <typename Items, typename Text>
std::vector<std::string> textsOf(const Items& items, const Text& text)
{
    std::vector<std::string> texts;
    for (const auto& item : items)
        texts.emplace_back(std::invoke(text, item));
    return texts;
}

std::vector<std::string> labelled(std::initializer_list<std::pair<std::string_view, std::string>> values)
{
    std::vector<std::string> texts;
    for (const auto& [label, value] : values) {
        if (!value.empty())
            texts.push_back(concat(label, ": ", value));
    }
    return texts;
}

std::vector<Section> sectionsOf(const Signature& signature)
{
    const auto patterns = [](const std::vector<Expression>& list) { return textsOf(list, &Expression::text); };
    const ErrorClasses error = signature.error.value_or(ErrorClasses());
    std::vector<Section> sections{
        {"detail", "Meaning", {inGeneral(signature.detail)}},
        {"alternatives", "Possible causes", textsOf(signature.alternatives, inGeneral)},
        {"confirm", "To confirm", {inGeneral(signature.confirm)}},
        {"remedy", "Remedy", {inGeneral(signature.remedy)}},
        {"match", "Matches", patterns(signature.match), true},
        {"error", "Reads the error",
         labelled({{"attempt", join(error.attempts, " or ")},
                   {"target", join(error.targets, " or ")},
                   {"failure", join(error.failures, " or ")}})},
        {"also", "In a statement that also matches", patterns(signature.also), true},
        {"unless", "Unless it matches", patterns(signature.unless), true},
        {"with", "With statements that match", patterns(signature.with), true},
        {"recovery", "Until a later one matches", patterns(signature.recovery), true},
        {"speaker", "Said by", {signature.speaker ? signature.speaker->text() : ""}, true},
        {"releases", "Releases", labelled({{"from", signature.fromRelease}, {"before", signature.beforeRelease}})},
        {"explains", "Explains", signature.explains},
        {"alerts", "Explains the alerts", signature.alerts},
        {"facts", "Facts", textsOf(signature.facts, [](const auto& fact) { return fact.first; })},
        {"fires", "Fires on", textsOf(signature.fires, &Example::text), true},
        {"quiet", "Is quiet on", textsOf(signature.quiet, &Example::text), true},
        {"source", "Source", signature.sources}};
    for (Section& section : sections)
        std::erase(section.entries, "");
    std::erase_if(sections, [](const Section& section) { return section.entries.empty(); });
    return sections;
}

std::string byline(const Signature& signature)
{
    return concat("Severity: ", severityId(signature.severity), ". ",
                  signature.rule == signature.id ? "" : concat("Filed under ", signature.rule, ". "), "From ",
                  signature.pack, ", line ", std::to_string(signature.line), ".");
}

std::string indented(std::string_view lead, std::string_view text)
{
    return concat(lead, replaced(trimmed(text), "\n", concat("\n", lead)), "\n");
}

/// Outside backquotes, Markdown would take these for markup.
std::string markdownProse(std::string_view text)
{
    std::string out;
    bool inCommand = false;
    for (const char c : text) {
        inCommand = inCommand != (c == '`');
        if (!inCommand && std::string_view("\\<*[").find(c) != std::string_view::npos)
            out += '\\';
        out += c == '\n' ? ' ' : c;
    }
    return out;
}

} // namespace

std::string inGeneral(const Template& text)
{
    Captures names;
    for (const Template::Slot& slot : text.slotsUsed()) {
        if (!slot.fallback)
            names[slot.name] = toQString(slot.name).toUpper().toStdString();
    }
    return text.filled(names).english();
}

std::string signatureText(const Signature& signature)
{
    std::string out = concat(signature.id, "\n", wrappedForTerminal("    ", inGeneral(signature.title)),
                             wrappedForTerminal("    ", byline(signature)));
    for (const Section& section : sectionsOf(signature)) {
        out += concat("\n  ", section.heading, "\n");
        for (const std::string& entry : section.entries)
            out += section.verbatim ? indented("    ", entry)
                                    : wrappedForTerminal(section.entries.size() > 1 ? "    - " : "    ", entry);
    }
    return out;
}

std::string signatureMarkdown(const Signature& signature)
{
    std::string out = concat("### ", signature.id, "\n\n", markdownProse(inGeneral(signature.title)), "\n\n",
                             markdownProse(byline(signature)), "\n");
    for (const Section& section : sectionsOf(signature)) {
        out += concat("\n**", section.heading, "**\n\n");
        for (const std::string& entry : section.entries)
            out += section.verbatim ? indented("    ", entry)
                                    : concat(section.entries.size() > 1 ? "- " : "", markdownProse(entry), "\n");
    }
    return out;
}

void writeSignature(JsonWriter& json, const Signature& signature, bool withPage)
{
    json.object([&] {
        json.field("id", signature.id);
        json.field("rule", signature.rule);
        json.field("severity", severityId(signature.severity));
        json.field("pack", signature.pack);
        json.field("line", signature.line);
        json.field("builtIn", !signature.fromUser);
        if (!withPage)
            return;
        json.field("title", inGeneral(signature.title));
        for (const Section& section : sectionsOf(signature))
            json.field(section.key, section.entries);
    });
}

std::string signatureReference(const Knowledge& knowledge)
{
    std::map<std::string_view, std::map<std::string_view, const Signature*>> packs;
    for (const Signature& signature : knowledge.signatures())
        packs[signature.pack][signature.id] = &signature;
    std::string out = "# Signature reference\n\nPrinted by `gatherscope rules --format markdown`. "
                      "[Writing signatures](signatures.md) explains the entries.\n";
    for (const auto& [pack, signatures] : packs) {
        out += concat("\n## ", markdownProse(baseName(pack)), "\n");
        for (const auto& [id, signature] : signatures)
            out += "\n" + signatureMarkdown(*signature);
    }
    return out;
}

} // namespace gs
