#pragma once

#include <QString>

#include <sys/resource.h>

// Real faults of the disk, for as long as one of these lives.

namespace vaward {

/// No file can grow past `bytes`, as on a full disk.
class FullDisk
{
public:
    explicit FullDisk(qint64 bytes);
    ~FullDisk();
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    rlimit m_before{};
};

/// The folder and its files can be read but not written, even where the tests run as root.
class ReadOnlyFolder
{
public:
    explicit ReadOnlyFolder(QString path);
    ~ReadOnlyFolder();
    Q_DISABLE_COPY_MOVE(ReadOnlyFolder)

private:
    QString m_path;
    bool m_wasRoot;
};

/// Writes over the middle half of a file.
void damageFile(const QString &path);

} // namespace vaward
