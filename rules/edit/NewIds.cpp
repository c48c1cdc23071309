#include "rules/edit/NewIds.h"

#include <QRegularExpression>

namespace vaward {

QString idFromName(const QString &name, const QStringList &taken)
{
    static const QRegularExpression marks(R"([\p{M}'’])");
    static const QRegularExpression others("[^a-z0-9]+");
    const QString plain =
        name.normalized(QString::NormalizationForm_KD).toLower().replace("ß", "ss").remove(marks);
    QString stem = plain.left(40).split(others, Qt::SkipEmptyParts).join('-');
    if (stem.isEmpty() || stem[0].isDigit())
        stem.prepend(stem.isEmpty() ? "own" : "own-");
    QString id = stem;
    for (int number = 2; taken.contains(id); ++number)
        id = stem + '-' + QString::number(number);
    return id;
}

QStringList takenTagIds(const RuleSet &rules)
{
    // "hits=2" is how the command line gives a unit's hits.
    return idTexts(rules.types) + idTexts(rules.tags)
           + QStringList{implicitTag::attacker.text(), implicitTag::defender.text(),
                         implicitTag::ranged.text(), "hits"};
}

} // namespace vaward
