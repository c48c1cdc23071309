#include "rules/edit/UnitOfDistance.h"

#include "rules/base/Limits.h"
#include "rules/edit/RuleTexts.h"
#include "rules/wording/ModifierSentence.h"

#include <QRegularExpression>

#include <cmath>

namespace vaward {
namespace {

QString withConvertedBraces(const QString &text, const std::function<double(double)> &converted)
{
    static const QRegularExpression number(R"((?<=\{)\d{1,4}(\.\d+)?(?=\}))");
    QString changed = text;
    for (const QRegularExpressionMatch &match : number.globalMatch(text))
        changed.replace(match.capturedStart() + changed.size() - text.size(), match.capturedLength(),
                        QString::number(converted(match.captured().toDouble())));
    return changed;
}

} // namespace

void convertDistances(RuleSet &rules, DistanceUnit unit)
{
    const Scale from = rules.scale;
    if (std::exchange(rules.scale.unit, unit) == unit)
        return;
    const auto converted = [&](double distance) { return convertedDistance(distance, from, rules.scale); };
    const auto whole = [&](double distance) {
        const double exact = std::abs(distance) * millimetresIn(from.unit, from) / millimetresIn(unit, from);
        return distance == 0
                   ? 0
                   : int(std::copysign(std::clamp<double>(std::round(exact), 1, limits::distance), distance));
    };
    changeFieldDistances(rules, converted);
    for (UnitType &type : rules.types) {
        for (const Figure figure : {Figure::Move, Figure::Range})
            type.figures[figure] = whole(type.figures[figure]);
    }
    for (Modifier &row : rules.modifiers) {
        if (isDistance(row.slot) && row.op != Operation::Multiply)
            row.value = whole(row.value);
    }
    rules.characters.spellRange = whole(rules.characters.spellRange);
    for (Spell &spell : rules.spells)
        spell.range = whole(spell.range);
    for (Routine &routine : rules.routines) {
        if (routine.kind == Routine::Kind::Retreat)
            routine.amount.plus = whole(routine.amount.plus);
        for (Routine::MoveRoll &entry : routine.moves) {
            // The roll keeps its dice, and its mean grows with the move.
            entry.roll.plus += whole(entry.move) - entry.move;
            entry.move = whole(entry.move);
        }
    }
    forEachText(rules, [&](RulePlace place, RuleText &text) {
        const bool countsPips =
            place.section == RuleSection::Routines && rules.routines.at(place.index).amount.dice > 0;
        if (text.source.contains('{') && !countsPips)
            text.source = withConvertedBraces(text.shown(), converted);
    });
}

QStringList rolledDistances(const RuleSet &rules)
{
    QStringList names;
    for (const Routine &routine : rules.routines) {
        if (!routine.moves.isEmpty() || (routine.kind == Routine::Kind::Retreat && routine.amount.dice > 0))
            names.append(routine.name.shown());
    }
    return names;
}

} // namespace vaward
