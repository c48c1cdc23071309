#include "model/library/Library.h"

#include <QStandardPaths>

namespace vaward {

QString Library::defaultPath()
{
    const QString chosen = qEnvironmentVariable("VAWARD_LIBRARY");
    if (!chosen.isEmpty())
        return chosen;
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/vaward/library.sqlite";
}

} // namespace vaward
