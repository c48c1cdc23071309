#include "tests/support/Paths.h"

#include <QCoreApplication>

namespace vaward {

QString sourcePath(const QString &relative)
{
    return VAWARD_SOURCE_DIR "/" + relative;
}

QString dataPath(const QString &relative)
{
    return sourcePath("tests/data/" + relative);
}

QString programPath()
{
    return QCoreApplication::applicationDirPath() + "/vaward";
}

} // namespace vaward
