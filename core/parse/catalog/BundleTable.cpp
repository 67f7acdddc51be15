#include "core/parse/catalog/BundleTable.h"

#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/input/LineReader.h"
#include "core/parse/catalog/CatalogRecords.h"

#include <array>
#include <map>
#include <set>

namespace gs {

namespace {

enum Column : std::uint8_t { Package, Channel, Bundle, Replaces, Skips, SkipRange, Image, ColumnCount };
using Offsets = std::array<std::size_t, ColumnCount>;
using Cells = std::array<std::string, ColumnCount>;

/// Mail quotes with ">".
std::string withoutQuoting(std::string_view line)
{
    std::string plain(line);
    std::fill_n(plain.begin(), std::min(plain.find_first_not_of("> "), plain.size()), ' ');
    return plain;
}

std::optional<Offsets> columnsOf(std::string_view header)
{
    static const Pattern pattern(
        R"(^\s*(PACKAGE)\s+(CHANNEL)\s+(BUNDLE)\s+(REPLACES)\s+(SKIPS)\s+(SKIP RANGE)\s+(IMAGE)\s*$)");
    const std::string plain = withoutQuoting(header);
    const auto match = pattern.find(plain);
    if (!match)
        return std::nullopt;
    Offsets offsets{};
    for (std::size_t column = 0; column < ColumnCount; ++column)
        offsets[column] = std::size_t((*match)[column + 1].data() - plain.data());
    return offsets;
}

/// Empty cells are blank and a range holds spaces, so only the header's offsets tell the columns apart.
std::optional<Cells> cutAtColumns(std::string_view row, const Offsets& offsets)
{
    Cells cells;
    for (std::size_t column = 0; column < ColumnCount && offsets[column] < row.size(); ++column) {
        const std::size_t begin = offsets[column];
        const std::size_t length = column == Image ? row.npos : offsets[column + 1] - begin;
        cells[column] = trimmed(row.substr(begin, length));
        if ((begin > 0 && row[begin - 1] != ' ') || (!cells[column].empty() && row[begin] == ' ')
            || (column != SkipRange && contains(cells[column], " ")))
            return std::nullopt;
    }
    const bool named = !cells[Package].empty() && !cells[Channel].empty() && !cells[Bundle].empty();
    return named ? std::optional(cells) : std::nullopt;
}

/// For a row whose padding was lost. A lone bundle name could then be either kind of edge, and is taken to replace.
std::optional<Cells> cutAtWords(std::string_view row)
{
    static const Pattern pattern(
        R"(^\s*([a-z0-9][\w.-]*)\s+([\w.-]+)\s+([a-z][\w.+-]*\d[\w.+-]*)\s+)"
        R"((?:([a-z][\w.+-]*)\s+)?(?:([a-z][\w.,+-]*)\s+)?(?:([<>=!\d].*?)\s+)?(\S+/\S+)\s*$)");
    const auto match = pattern.find(row);
    if (!match)
        return std::nullopt;
    Cells cells;
    std::copy(match->begin() + 1, match->end(), cells.begin());
    return cells;
}

} // namespace

bool isBundleTableHeader(std::string_view line)
{
    return contains(line, "REPLACES") && columnsOf(line);
}

std::uint64_t readBundleTable(FileIndex& index, std::uint64_t begin, std::uint64_t end, std::uint16_t part)
{
    LineReader reader(*index.file.content, begin, end);
    const auto header = reader.next();
    const auto offsets = header ? columnsOf(header->text) : std::nullopt;
    if (!offsets)
        return begin;

    auto records = std::make_shared<CatalogRecords>();
    records->part = part;
    records->file = index.file.id;
    std::set<std::string> packages;
    std::map<std::pair<std::string, std::string>, std::size_t> channels;
    std::uint64_t stop = reader.position();
    while (const auto line = reader.next()) {
        const std::string row = withoutQuoting(line->text);
        if (trimmed(row).empty())
            continue;
        auto cut = cutAtColumns(row, *offsets);
        cut = cut ? cut : cutAtWords(row);
        if (!cut || isBundleTableHeader(row))
            break;
        const Cells& cells = *cut;
        const SourceRef source = sourceRange(index.file.id, line->offset, line->offset + line->text.size());
        if (packages.insert(cells[Package]).second)
            records->packages.push_back({cells[Package], {}});
        const auto [channel, isNew] = channels.try_emplace({cells[Package], cells[Channel]}, channels.size());
        if (isNew)
            records->channels.push_back({cells[Package], cells[Channel], {}});
        CatalogRecords::Entry entry{cells[Bundle], cells[Replaces], {}, cells[SkipRange], source};
        for (const std::string_view skipped : split(cells[Skips], ",")) {
            if (!skipped.empty())
                entry.skips.emplace_back(skipped);
        }
        records->channels[channel->second].entries.push_back(std::move(entry));
        records->bundles.push_back({cells[Package], cells[Bundle], {}, cells[Image], source});
        stop = reader.position();
    }
    if (!records->packages.empty())
        index.records.push_back(std::move(records));
    return stop;
}

} // namespace gs
