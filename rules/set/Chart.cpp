#include "rules/set/Chart.h"

#include "rules/base/Tr.h"

namespace vaward {
namespace {

bool eitherHitsOn(const RuleSet &rules, Mechanic::HitOn hitOn)
{
    return rules.melee.hitOn == hitOn || rules.shooting.hitOn == hitOn;
}

bool meleeFigureIsDefence(const RuleSet &rules)
{
    return rules.melee.hitOn == Mechanic::HitOn::Defence;
}

QString figureText(const RuleSet &rules, Figure figure, const Figures &figures, const DistanceStyle &style)
{
    const int value = figures[figure];
    const bool shooting =
        figure == Figure::Range || figure == Figure::ShootDice || figure == Figure::ShootScore;
    if (shooting && figures[Figure::Range] == 0)
        return "–";
    switch (figure) {
    case Figure::Move:
    case Figure::Range:
        return distanceText(value, rules.scale, style);
    case Figure::MissileDefence:
        return QString::number(value) + (value < 6 ? "+" : "");
    case Figure::ShootScore:
    case Figure::MeleeScore:
        return "d6" + (value == 0 ? QString() : signedNumber(value));
    default:
        return QString::number(value);
    }
}

} // namespace

QList<Figure> figuresInUse(const RuleSet &rules)
{
    QList<Figure> figures;
    for (const ChartColumn &column : chartColumns(rules))
        figures += column.figures;
    return figures;
}

QList<ChartColumn> chartColumns(const RuleSet &rules)
{
    using HitOn = Mechanic::HitOn;
    QList<ChartColumn> columns{{Tr::tr("Move"), Tr::tr("How far it moves in a turn"), {Figure::Move}},
                               {Tr::tr("Range"), Tr::tr("How far it shoots"), {Figure::Range}}};
    if (rules.shooting.dice == Mechanic::DiceFrom::Chart)
        columns.append({Tr::tr("Shoot"), Tr::tr("Dice when shooting"), {Figure::ShootDice}});
    if (rules.shooting.hitOn == HitOn::Score)
        columns.append({Tr::tr("Shoot"), Tr::tr("Hits when shooting"), {Figure::ShootScore}});
    const bool meleeDice = rules.melee.dice == Mechanic::DiceFrom::Chart;
    if (meleeDice)
        columns.append({Tr::tr("Melee"), Tr::tr("Dice in melee"), {Figure::MeleeDice}});
    if (rules.melee.hitOn == HitOn::Score)
        columns.append({Tr::tr("Melee"), Tr::tr("Hits in melee"), {Figure::MeleeScore}});
    if (meleeFigureIsDefence(rules))
        columns.append({meleeDice ? Tr::tr("Defence") : Tr::tr("Melee"),
                        Tr::tr("Melee defence, front/flank"),
                        {Figure::Front, Figure::Flank}});
    else if (eitherHitsOn(rules, HitOn::Power))
        columns.append({Tr::tr("Power"), Tr::tr("Melee power, front/flank"), {Figure::Front, Figure::Flank}});
    if (rules.shooting.hitOn == HitOn::Defence)
        columns.append({Tr::tr("Missile"), Tr::tr("Missile defence"), {Figure::MissileDefence}});
    columns.append({hitsWeaken(rules) ? Tr::tr("Strength") : Tr::tr("Hits"),
                    Tr::tr("The hits that destroy it"),
                    {Figure::Strength}});
    return columns;
}

QString chartCell(const RuleSet &rules, const ChartColumn &column, const Figures &figures,
                  const DistanceStyle &style)
{
    QStringList parts;
    for (const Figure figure : column.figures)
        parts.append(figureText(rules, figure, figures, style));
    return parts.join('/');
}

bool isRuled(const UnitType &type, const ChartColumn &column)
{
    return std::ranges::any_of(column.figures, [&](Figure figure) { return type.ruled.contains(figure); });
}

Message figureName(const RuleSet &rules, Figure figure)
{
    switch (figure) {
    case Figure::Move:
        return Message::tr("move");
    case Figure::Range:
        return Message::tr("range");
    case Figure::Strength:
        return hitsWeaken(rules) ? Message::tr("strength") : Message::tr("hits");
    case Figure::ShootDice:
        return Message::tr("shooting dice");
    case Figure::MeleeDice:
        return Message::tr("melee dice");
    case Figure::Front:
        return meleeFigureIsDefence(rules) ? Message::tr("front defence") : Message::tr("front power");
    case Figure::Flank:
        return meleeFigureIsDefence(rules) ? Message::tr("flank defence") : Message::tr("flank power");
    case Figure::MissileDefence:
        return Message::tr("missile defence");
    case Figure::ShootScore:
        return Message::tr("shooting score");
    case Figure::MeleeScore:
        break;
    }
    return Message::tr("melee score");
}

bool hitsWeaken(const RuleSet &rules)
{
    return std::ranges::any_of(
        std::array{rules.melee.dice, rules.shooting.dice}, [](Mechanic::DiceFrom from) {
            return from == Mechanic::DiceFrom::Strength || from == Mechanic::DiceFrom::WeakerStrength;
        });
}

} // namespace vaward
