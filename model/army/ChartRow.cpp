#include "model/army/ChartRow.h"

#include "model/army/ArmyTroops.h"
#include "rules/base/Tr.h"

namespace vaward {
namespace {

QList<FinalFigure> finalFigures(const RuleSet &rules, const QList<Profile> &profiles,
                                const DistanceStyle &style)
{
    QList<FinalFigure> figures;
    for (const ChartColumn &column : chartColumns(rules)) {
        FinalFigure &cell = figures.emplace_back();
        QStringList values;
        for (const Profile &profile : profiles) {
            values.append(chartCell(rules, column, profile.figures, style));
            for (const Figure figure : column.figures) {
                cell.changed |= profile.isChanged(figure);
                cell.ruled |= profile.ruled.contains(figure);
            }
        }
        values.removeDuplicates();
        cell.text = values.join(", ");
    }
    return figures;
}

} // namespace

ChartRow chartRowOf(const Rulebook &rulebook, const Army &army, const Entry &entry,
                    const DistanceStyle &style)
{
    if (!army.type(entry.type))
        return {};
    QList<UnitNumber> led;
    for (const Character &character : army.characters) {
        if (character.unit && entry.numbers.contains(character.unit) && !led.contains(character.unit))
            led.append(character.unit);
    }
    QList<Profile> profiles;
    QStringList common;
    if (led.size() < entry.count())
        common =
            shown(measuredIn(profiles.emplace_back(rulebook.profile(troopsOf(army, entry))).reasons, style));

    QStringList reasons = common;
    for (const UnitNumber number : led) {
        const Profile &profile = profiles.emplace_back(rulebook.profile(troopsOf(army, entry, number)));
        for (const QString &reason : shown(measuredIn(profile.reasons, style))) {
            if (!common.contains(reason))
                reasons.append(entry.count() == 1
                                   ? reason
                                   : Tr::tr("Unit %1: %2").arg(QString::number(number.value()), reason));
        }
    }
    return {finalFigures(*army.rules, profiles, style), reasons};
}

ChartRow chartRowOf(const Rulebook &rulebook, const Army &army, const Character &character,
                    const DistanceStyle &style)
{
    if (!army.rules->characters.figures || !army.type(typeOf(army, character)))
        return {};
    const Profile profile = rulebook.profile(troopsOf(army, character));
    return {finalFigures(*army.rules, {profile}, style), shown(measuredIn(profile.reasons, style))};
}

} // namespace vaward
