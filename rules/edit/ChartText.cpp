#include "rules/edit/ChartText.h"

#include "rules/base/Tr.h"
#include "rules/edit/NewIds.h"
#include "rules/set/Chart.h"
#include "rules/set/RuleSetSchema.h"
#include "rules/wording/ModifierSentence.h"
#include "rules/wording/RuleLabels.h"

#include <QRegularExpression>

namespace vaward {
namespace {

bool isScore(Figure figure)
{
    return figure == Figure::ShootScore || figure == Figure::MeleeScore;
}

std::optional<DistanceUnit> unitNamed(const QString &word)
{
    if (QStringList{"\"", "”", "″", "''", "in", "inch", "inches"}.contains(word))
        return DistanceUnit::Inches;
    if (word == "cm")
        return DistanceUnit::Centimetres;
    if (QStringList{"l", "length", "lengths"}.contains(word))
        return DistanceUnit::Lengths;
    return std::nullopt;
}

bool suitsFigure(const RuleSet &rules, Figure figure, const QString &ending)
{
    if (ending.isEmpty())
        return true;
    if (isDistance(Slot(figure)))
        return unitNamed(ending) == rules.scale.unit;
    if (figure == Figure::ShootDice || figure == Figure::MeleeDice)
        return QStringList{"d", "d6", "die", "dice"}.contains(ending);
    return ending == "+" && !isScore(figure);
}

} // namespace

QString figureText(const RuleSet &rules, Figure figure, int value, const DistanceStyle &style)
{
    if (figure == Figure::Range && value == 0)
        return "–";
    if (isDistance(Slot(figure)))
        return distanceText(value, rules.scale, style);
    return isScore(figure) ? signedNumber(value) : QString::number(value);
}

Result<int> readFigure(const RuleSet &rules, Figure figure, const QString &text)
{
    static const QRegularExpression decoration(R"([\s*†‡])");
    static const QRegularExpression dashes("[−–—]");
    static const QRegularExpression form(R"(^([+-]?\d{1,6})(?:[.,]0{1,2})?(.*)$)");
    QString plain = text.toLower().remove(decoration).replace(dashes, "-");
    if (isScore(figure) && plain.startsWith("d6"))
        plain = plain == "d6" ? "0" : plain.mid(2);
    const QRegularExpressionMatch match = form.match(plain == "-" ? "0" : plain);
    const QString name = figureName(rules, figure).shown();
    const std::optional<DistanceUnit> unit = unitNamed(match.captured(2));
    if (isDistance(Slot(figure)) && unit && unit != rules.scale.unit)
        return failure(
            Tr::tr("“%1” is not in the unit of these rules (%2).").arg(text, labelOf(rules.scale.unit)));
    const json::Range range = rangeOf(figure);
    const int value = match.captured(1).toInt();
    if (!match.hasMatch() || !suitsFigure(rules, figure, match.captured(2)) || value < range.lowest
        || value > range.highest)
        return failure(Tr::tr("“%1” will not do for %2: it takes a whole number from %3 to %4.")
                           .arg(text, name, QString::number(range.lowest), QString::number(range.highest)));
    return value;
}

void setFigure(UnitType &type, Figure figure, int value)
{
    if (type.figures[figure] == value)
        return;
    type.figures[figure] = value;
    type.ruled.removeAll(figure);
}

UnitType newUnitType(const RuleSet &rules, const QList<UnitType> &chart, const QString &name,
                     const UnitType &model)
{
    UnitType type{.id = TypeId(idFromName(name, takenTagIds(rules) + idTexts(chart))),
                  .name = {name.simplified()},
                  .figures = model.figures,
                  .tags = model.tags};
    type.figures[Figure::Strength] = std::max(1, type.figures[Figure::Strength]);
    return type;
}

QString chartAsText(const RuleSet &rules, const QList<UnitType> &chart)
{
    const QList<Figure> figures = figuresInUse(rules);
    QString text = Tr::tr("Type");
    for (const Figure figure : figures)
        text += '\t' + sentenceCase(figureName(rules, figure).shown());
    for (const UnitType &type : chart) {
        QString name = type.name.shown().simplified();
        // A spreadsheet would take these for a formula or a quotation.
        if (QString("=+-@\"").contains(name.left(1)))
            name.prepend(' ');
        text += '\n' + name;
        for (const Figure figure : figures)
            text += '\t' + QString::number(type.figures[figure]);
    }
    return text + '\n';
}

} // namespace vaward
