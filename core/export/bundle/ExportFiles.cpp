#include "core/base/Text.h"
#include "core/export/bundle/Export.h"
#include "core/input/InputGuard.h"
#include "core/model/Snapshot.h"

#include <QCryptographicHash>
#include <QStandardPaths>

namespace gs {

namespace {

/// In the order of ExportFormat.
constexpr std::array<std::string_view, 9> extensions{".zip",  ".tar.gz", ".html", ".pdf", ".md",
                                                     ".jira", ".txt",    ".md",   ".jira"};

} // namespace

std::string_view extensionOf(ExportFormat format)
{
    return extensions[std::size_t(format)];
}

std::optional<ExportFormat> exportFormatOf(std::string_view path)
{
    const std::string name = lowerCase(path);
    if (name.ends_with(".tgz"))
        return ExportFormat::TarGz;
    const auto* found
        = std::ranges::find_if(extensions, [&](std::string_view extension) { return name.ends_with(extension); });
    return found == extensions.end() ? std::nullopt : std::optional(ExportFormat(found - extensions.begin()));
}

Result<> saveExport(const std::string& path, std::string_view bytes, Overwrite overwrite,
                    const std::vector<Input>& inputs)
{
    for (const Input& input : inputs) {
        if (auto apart = checkIsNoPartOf(input.path, path); !apart)
            return apart;
    }
    return writeWholeFile(path, bytes, overwrite, Readers::OwnerOnly);
}

std::string aliasMapPathOf(const Snapshot& snapshot)
{
    std::string identity;
    for (const Cluster& cluster : snapshot.clusters())
        identity += cluster.id();
    if (identity.empty() && !snapshot.inputs().empty())
        identity = snapshot.inputs().front().path;
    constexpr qsizetype nameLength = 16;
    const QByteArray name
        = QCryptographicHash::hash(QByteArrayView(identity), QCryptographicHash::Sha256).toHex().left(nameLength);
    return concat(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation).toStdString(),
                  "/gatherscope/aliases/", name.toStdString(), ".json");
}

} // namespace gs
