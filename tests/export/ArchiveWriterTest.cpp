// Also built alone against KArchive, by packaging/dev/karchive-check.sh, so it uses nothing of tests/support.
#include "core/export/archive/ArchiveWriter.h"

#include <QDirIterator>
#include <QProcess>
#include <QTemporaryDir>
#include <gtest/gtest.h>

#include <map>

namespace gs {
namespace {

using namespace Qt::StringLiterals;
using Tree = std::map<std::string, std::string>;

constexpr std::int64_t someTime = 1'773'144'000;

Tree awkwardTree()
{
    std::string everyByte;
    for (int i = 0; i < 300'000; ++i)
        everyByte += char(i * 31 % 256);
    Tree tree{{"b/empty.log", ""},
              {"b/system:openshift:scc with space.yaml", "kind: Role\n"},
              {"b/picture.png", everyByte},
              {"b/" + std::string(200, 'd') + "/" + std::string(200, 'e') + "/logs/current.log", "deep\n"}};
    // Around the size of a tar header's name field.
    for (const std::size_t length : {97U, 98U, 99U})
        tree["b/" + std::string(length, 'n')] = std::to_string(length);
    return tree;
}

std::string packed(ArchiveFormat format, const Tree& tree)
{
    std::vector<ArchiveMember> members;
    for (const auto& [path, bytes] : tree)
        members.push_back({path, bytes});
    const auto archive = packArchive(format, members, someTime);
    EXPECT_TRUE(archive) << archive.error();
    return archive.value_or("");
}

/// What `program` unpacks from an archive, which it must do without a warning.
Tree unpackedBy(const QString& program, const QString& option, const std::string& archive)
{
    const QTemporaryDir folder;
    QFile file(folder.filePath(u"archive"_s));
    EXPECT_TRUE(file.open(QIODevice::WriteOnly));
    file.write(QByteArray::fromStdString(archive));
    file.close();

    QProcess process;
    process.setWorkingDirectory(folder.path());
    process.start(program, {option, file.fileName()});
    EXPECT_TRUE(process.waitForFinished(-1));
    EXPECT_EQ(process.exitCode(), 0);
    EXPECT_EQ(process.readAllStandardError().toStdString(), "");
    file.remove();

    Tree tree;
    for (QDirIterator files(folder.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        QFile member(files.next());
        EXPECT_TRUE(member.open(QIODevice::ReadOnly));
        tree[QDir(folder.path()).relativeFilePath(member.fileName()).toStdString()] = member.readAll().toStdString();
    }
    return tree;
}

TEST(ArchiveWriter, GnuTarReadsLongPathsAndEveryByte)
{
    EXPECT_TRUE(unpackedBy(u"tar"_s, u"-xzf"_s, packed(ArchiveFormat::TarGz, awkwardTree())) == awkwardTree());
}

TEST(ArchiveWriter, UnzipReadsLongPathsAndEveryByte)
{
    EXPECT_TRUE(unpackedBy(u"unzip"_s, u"-q"_s, packed(ArchiveFormat::Zip, awkwardTree())) == awkwardTree());
}

TEST(ArchiveWriter, Compresses)
{
    const Tree repetitive{{"b/current.log", std::string(1'000'000, 'x')}};
    for (const ArchiveFormat format : {ArchiveFormat::Zip, ArchiveFormat::TarGz})
        EXPECT_LT(packed(format, repetitive).size(), 5'000U) << archiveWriterName();
}

} // namespace
} // namespace gs
