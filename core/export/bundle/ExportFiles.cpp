#include "core/base/Text.h"
#include "core/export/bundle/Export.h"
#include "core/model/Snapshot.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QSaveFile>
#include <QStandardPaths>
#include <QTemporaryFile>

namespace gs {

namespace {

/// In the order of ExportFormat.
constexpr std::array<std::string_view, 9> extensions{".zip",  ".tar.gz", ".html", ".pdf", ".md",
                                                     ".jira", ".txt",    ".md",   ".jira"};

bool writeAll(QFileDevice& file, std::string_view bytes)
{
    return file.write(bytes.data(), qint64(bytes.size())) == qint64(bytes.size()) && file.flush();
}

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

Result<> saveExport(const std::string& path, std::string_view bytes, Overwrite overwrite)
{
    const auto failure = [&](const QFileDevice& file) {
        return fail(Message::tr("%1 cannot be written: %2").arg(path).arg(file.errorString().toStdString()));
    };
    if (overwrite == Overwrite::Allow) {
        QSaveFile file(toQString(path));
        return file.open(QIODevice::WriteOnly) && writeAll(file, bytes) && file.commit() ? Result<>() : failure(file);
    }
    // Unlike QSaveFile, this rename fails if the name has been taken meanwhile.
    QTemporaryFile file(QFileInfo(toQString(path)).absoluteFilePath() + QStringLiteral(".XXXXXX"));
    if (!file.open() || !writeAll(file, bytes) || !file.rename(toQString(path)))
        return failure(file);
    file.setAutoRemove(false);
    return {};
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
