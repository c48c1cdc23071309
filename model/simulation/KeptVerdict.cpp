#include "model/simulation/KeptVerdict.h"

#include "model/document/DocumentFile.h"
#include "model/library/Library.h"

#include <QCryptographicHash>

namespace vaward {
namespace {

QString verdictKey(const Scenario &scenario)
{
    return "verdict/" + scenario.id.text();
}

QString versionOf(const Scenario &scenario)
{
    return QCryptographicHash::hash(writeDocuments({scenario}), QCryptographicHash::Sha256).toHex();
}

} // namespace

QString keptVerdict(const Library &library, const Scenario &scenario)
{
    const QString kept = library.remembered(verdictKey(scenario));
    return !kept.isEmpty() && kept.section(' ', 0, 0) == versionOf(scenario) ? kept.section(' ', 1)
                                                                             : QString();
}

Result<> keepVerdict(Library &library, const Scenario &scenario, const QString &verdict)
{
    return library.remember(verdictKey(scenario), versionOf(scenario) + ' ' + verdict);
}

} // namespace vaward
