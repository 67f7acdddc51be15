#include "core/export/archive/ArchiveWriter.h"

#include <KCompressionDevice>
#include <KTar>
#include <KZip>
#include <QBuffer>
#include <QDateTime>

namespace gs {

namespace {

constexpr mode_t plainFileMode = 0100644;

bool writeMembers(KArchive& archive, const std::vector<ArchiveMember>& members, std::int64_t modified)
{
    if (!archive.open(QIODevice::WriteOnly))
        return false;
    const QDateTime time = QDateTime::fromSecsSinceEpoch(modified);
    const QString owner = QStringLiteral("root");
    for (const ArchiveMember& member : members) {
        if (!archive.writeFile(QString::fromStdString(member.path), QByteArray::fromStdString(member.bytes),
                               plainFileMode, owner, owner, time, time, time))
            return false;
    }
    return archive.close();
}

} // namespace

tl::expected<std::string, std::string> packArchive(ArchiveFormat format, const std::vector<ArchiveMember>& members,
                                                   std::int64_t modified)
{
    QBuffer plain;
    if (format == ArchiveFormat::Zip) {
        KZip zip(&plain);
        if (!writeMembers(zip, members, modified))
            return tl::unexpected(zip.errorString().toStdString());
        return plain.data().toStdString();
    }

    KTar tar(&plain);
    if (!writeMembers(tar, members, modified))
        return tl::unexpected(tar.errorString().toStdString());
    // KTar leaves out the two empty blocks that end an archive.
    constexpr qsizetype endMarkerBytes = 1024;
    const QByteArray whole = plain.data() + QByteArray(endMarkerBytes, '\0');
    QBuffer packed;
    KCompressionDevice gzip(&packed, false, KCompressionDevice::GZip);
    if (!gzip.open(QIODevice::WriteOnly) || gzip.write(whole) != whole.size())
        return tl::unexpected(gzip.errorString().toStdString());
    gzip.close();
    return packed.data().toStdString();
}

std::string_view archiveWriterName()
{
    return "KArchive";
}

} // namespace gs
