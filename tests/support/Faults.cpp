#include "tests/support/Faults.h"

#include <QDir>

#include <csignal>
#include <sys/stat.h>
#include <unistd.h>

namespace vaward {
namespace {

constexpr uid_t nobody = 65534;

void setModes(const QString &folder, mode_t ofFolder, mode_t ofFiles)
{
    for (const QFileInfo &file : QDir(folder).entryInfoList(QDir::Files))
        chmod(QFile::encodeName(file.filePath()), ofFiles);
    chmod(QFile::encodeName(folder), ofFolder);
}

void becomeUser(uid_t user)
{
    if (setresuid(user, user, 0) != 0)
        qFatal("Cannot change the user");
}

} // namespace

FullDisk::FullDisk(qint64 bytes)
{
    std::signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &m_before);
    const rlimit limit{rlim_t(bytes), m_before.rlim_max};
    setrlimit(RLIMIT_FSIZE, &limit);
}

FullDisk::~FullDisk()
{
    setrlimit(RLIMIT_FSIZE, &m_before);
}

ReadOnlyFolder::ReadOnlyFolder(QString path) : m_path(std::move(path)), m_wasRoot(geteuid() == 0)
{
    setModes(m_path, 0555, 0444);
    if (m_wasRoot)
        becomeUser(nobody);
}

ReadOnlyFolder::~ReadOnlyFolder()
{
    if (m_wasRoot)
        becomeUser(0);
    setModes(m_path, 0700, 0600);
}

void damageFile(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadWrite) || !file.seek(file.size() / 4))
        qFatal("Cannot damage %s", qPrintable(path));
    file.write(QByteArray(file.size() / 2, '\x5a'));
}

} // namespace vaward
