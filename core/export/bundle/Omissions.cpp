#include "core/export/bundle/Omissions.h"

#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/document/JsonParser.h"
#include "core/export/bundle/EvidencePlan.h"
#include "core/export/redaction/Vocabulary.h"
#include "core/input/LineReader.h"
#include "core/model/Kinds.h"
#include "core/parse/paste/PasteSpans.h"

namespace gs {

namespace {

/// Controllers write the annotations of the platform's domains, but for those that people fill.
bool isForeignAnnotation(std::string_view key)
{
    static const Pattern filledByPeople(
        "(?:last-applied-configuration|description|display-name|requester|change-cause|original-configuration)\\z");
    return filledByPeople.matches(key)
        || !(contains(key, "/") ? isPublicHost(before(key, "/")) : key.starts_with("olm."));
}

class FileSearch {
public:
    FileSearch(const Snapshot& snapshot, const FileIndex& index, const std::vector<SourceRef>& cited,
               const std::set<ObjectRef>& named)
        : m_snapshot(snapshot)
        , m_index(index)
        , m_named(named)
    {
        std::ranges::copy_if(cited, std::back_inserter(m_cited),
                             [&](const SourceRef& place) { return place.file == index.file.id; });
    }

    std::vector<Omission> run(const FileShare& share)
    {
        const Content& content = *m_index.file.content;
        std::map<std::uint64_t, std::uint64_t> ranges; // by their end
        if (share.whole)
            ranges.emplace(content.size(), 0);
        for (const auto& [first, last] : share.lineRuns())
            ranges.emplace(content.offsetOfLine(last + 1).value_or(0), content.offsetOfLine(first).value_or(0));
        if (m_index.logs.empty() && share.objects.empty() && hasRecordOnEachLine(content)) {
            for (const auto& [end, begin] : ranges)
                searchRecords(begin, end);
        } else {
            for (const ObjectVersion& version : m_index.objects) {
                const auto range = ranges.upper_bound(version.source.offset);
                if (share.objects.contains(&version)
                    || (range != ranges.end() && range->second <= version.source.offset))
                    search(m_snapshot.parse(version)->root(), version.ref.kind, m_named.contains(version.ref));
            }
        }
        for (const auto& records : m_index.records) {
            if (const auto* spans = dynamic_cast<const PasteSpans*>(records.get()))
                searchPaste(*spans);
        }
        std::ranges::sort(m_found, {}, &Omission::begin);
        return std::move(m_found);
    }

private:
    bool isCited(std::uint64_t begin, std::uint64_t end) const
    {
        return std::ranges::any_of(m_cited,
                                   [&](const SourceRef& place) { return place.offset < end && begin < place.end(); });
    }

    /// Watches, recordings and audit logs.
    void searchRecords(std::uint64_t begin, std::uint64_t end)
    {
        LineReader lines(*m_index.file.content, begin, end);
        while (const auto line = lines.next()) {
            const auto record
                = parseJson(line->text, sourceRange(m_index.file.id, line->offset, line->offset + line->text.size()));
            if (!record)
                continue;
            const Value root = (*record)->root();
            const Value object = root["object"];
            const ObjectRef ref
                = ObjectRef::fromApiVersion(object["apiVersion"].text(), object["kind"].text(),
                                            object.at("metadata.namespace").text(), object.at("metadata.name").text());
            // The body of a patch does not say its kind, but the audit event around it does.
            const bool ofConfigMap = root.at("objectRef.resource").text() == "configmaps";
            search(root, ofConfigMap ? kinds::ConfigMap.name : "", !ref.empty() && m_named.contains(ref));
        }
    }

    /// `kind` is that of the nearest object around `value`.
    void search(Value value, std::string_view kind, bool isNamed)
    {
        if (value["metadata"].isMap() && !value["kind"].text().empty())
            kind = value["kind"].text();
        const bool isConfig = kind == kinds::ConfigMap.name || kind == kinds::Secret.name;
        for (const Value child : value) {
            const std::string_view key = value.isMap() ? child.key() : "";
            if (key == "env" && child.isList()) {
                for (const Value variable : child)
                    omit(variable["value"], FreeText::Environment, isNamed);
            } else if ((key == "args" || key == "command") && child.isList()) {
                omit(child, FreeText::Arguments, isNamed);
            } else if (key == "annotations" && child.isMap()) {
                for (const Value annotation : child) {
                    if (isForeignAnnotation(annotation.key()))
                        omit(annotation, FreeText::Annotations, isNamed);
                }
            } else if (isConfig && child.isMap() && (key == "data" || key == "binaryData" || key == "stringData")) {
                for (const Value entry : child)
                    omit(entry, FreeText::ConfigData, isNamed);
            } else if (key != "managedFields") {
                search(child, kind, isNamed);
            }
        }
    }

    void omit(Value member, FreeText kind, bool isNamed)
    {
        const SourceRef source = member.source();
        const bool isEmpty = member.isList() ? member.empty() : member.text().empty();
        if (isEmpty || member.isEncoded() || source.file != m_index.file.id || isCited(source.offset, source.end()))
            return;
        // What was built from a table or `oc describe` does not stand in the file as a key and its value.
        const std::string text = m_snapshot.text(source).value_or("");
        const std::size_t key = text.starts_with('"') || text.starts_with('\'') ? 1 : 0;
        const std::size_t colon = text.find(':', key + member.key().size());
        if (colon == text.npos || text.compare(key, member.key().size(), member.key()) != 0)
            return;
        m_found.push_back({source.offset + colon + 1, source.offset + text.find_last_not_of(" \r\n") + 1,
                           member.isList() ? R"re( ["(left out)"])re" : R"re( "(left out)")re", kind, isNamed});
    }

    void searchPaste(const PasteSpans& spans)
    {
        for (const PasteSpans::Entry& entry : spans.entries) {
            if (entry.form == PasteForm::NotUnderstood)
                searchProse(entry.source, &entry != &spans.entries.back());
            else if (entry.form == PasteForm::Description)
                searchDescription(entry.source);
        }
    }

    void searchProse(const SourceRef& source, bool precedesOutput)
    {
        const std::string text = m_snapshot.text(source).value_or("");
        for (std::string_view rest = text; !rest.empty();) {
            const std::uint64_t begin = source.offset + text.size() - rest.size();
            const std::string_view line = takeLine(rest);
            if (isCited(begin, begin + line.size()))
                continue;
            // The first and last line keep their ends, at which the output around them ends and starts.
            const bool isInner = begin > source.offset && !rest.empty();
            m_found.push_back({begin, isInner ? source.offset + text.size() - rest.size() : begin + line.size(), "",
                               FreeText::Prose, rest.empty() && precedesOutput});
        }
    }

    /// `oc describe` prints one argument or variable to a line, indented below its heading.
    void searchDescription(const SourceRef& source)
    {
        static const Pattern block(R"((?m)^( ++)(Args|Command|Environment):[ \r]*+\n((?:\1 [^\n]*+(?:\n|\z))++))");
        static const Pattern variable(R"((?m)^ ++[\w.-]++: ++([^\s<][^\r\n]*+))");
        const std::string text = m_snapshot.text(source).value_or("");
        const auto omitText = [&](std::string_view part, FreeText kind) {
            const std::uint64_t begin = source.offset + std::uint64_t(part.data() - text.data());
            if (!part.empty() && !isCited(begin, begin + part.size()))
                m_found.push_back({begin, begin + part.size(), "(left out)", kind, true});
        };
        for (const Pattern::Match& match : block.findAll(text)) {
            if (match[2] != "Environment") {
                omitText(trimmed(match[3]), FreeText::Arguments);
                continue;
            }
            for (const Pattern::Match& line : variable.findAll(match[3]))
                omitText(line[1], FreeText::Environment);
        }
    }

    const Snapshot& m_snapshot;
    const FileIndex& m_index;
    const std::set<ObjectRef>& m_named;
    std::vector<SourceRef> m_cited;
    std::vector<Omission> m_found;
};

} // namespace

Omissions uncitedFreeText(const EvidencePlan& plan, const std::vector<SourceRef>& cited,
                          const std::set<ObjectRef>& named)
{
    Omissions omissions;
    for (const auto& [file, share] : plan.shares())
        omissions[file] = FileSearch(plan.snapshot(), plan.snapshot().index(file), cited, named).run(share);
    return omissions;
}

} // namespace gs
