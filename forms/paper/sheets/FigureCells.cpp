#include "forms/paper/sheets/FigureCells.h"

#include "forms/paper/wording/Phrases.h"
#include "rules/base/Tr.h"

namespace vaward::paper {

FigureCells::FigureCells(const RuleSet &rules, const DistanceStyle &distances)
    : m_rules(rules), m_distances(distances), m_columns(chartColumns(rules)), m_house(rules)
{}

QList<Column> FigureCells::columns() const
{
    QList<Column> columns;
    for (const ChartColumn &column : m_columns)
        columns.append({column.heading, Align::Centre});
    return columns;
}

QList<Cell> FigureCells::cellsOf(const UnitType &type, const Profile &profile, double points, QRgb colour)
{
    const UnitType *inRules = m_rules.type(type.id);
    QList<Cell> cells;
    for (const ChartColumn &column : std::as_const(m_columns)) {
        const auto any = [&](const auto &holds) { return std::ranges::any_of(column.figures, holds); };
        const QString value = chartCell(m_rules, column, profile.figures, m_distances);
        const bool changed = any([&](Figure figure) { return profile.isChanged(figure); });
        const bool house = !isAdded(type) && any([&](Figure figure) {
            return inRules->figures[figure] != type.figures[figure] || m_house.marks(*inRules, figure);
        });
        const bool ruled =
            !house && !isAdded(type) && any([&](Figure figure) { return profile.ruled.contains(figure); });
        m_anyChanged |= changed;
        m_anyRuled |= ruled;
        m_anyHouse |= house;

        // The mark hangs outside, so that the figures stay in line.
        Block cell = label(changed ? strong(value, points, colour) : plain(value, points, colour));
        if (house || ruled) {
            const Block mark = label(muted(house ? houseMark : rulingMark, points < 8 ? smallestPoints : 8));
            Block marked{cell.width + 2 * mark.width, cell.height};
            marked.place(cell, {mark.width, 0});
            marked.place(mark, {mark.width + cell.width + 0.1, 0});
            cell = marked;
        }
        cells.append(cell);
    }
    return cells;
}

bool FigureCells::isAdded(const UnitType &type) const
{
    return !m_rules.type(type.id) || (m_house.original() && !(*m_house.original())->type(type.id));
}

QString FigureCells::markOfName(const UnitType &type)
{
    m_anyHouse |= isAdded(type);
    return isAdded(type) ? houseMark : QString();
}

QString FigureCells::meanings() const
{
    QStringList parts;
    for (const ChartColumn &column : m_columns) {
        const QString meaning = asLead(column.meaning);
        if (!QList{Figure::Move, Figure::Range, Figure::Strength}.contains(column.figures.first()))
            parts.append(meaning.startsWith(column.heading) ? meaning
                                                            : Tr::tr("%1: %2").arg(column.heading, meaning));
    }
    if (m_distances.unit.value_or(m_rules.scale.unit) == DistanceUnit::Lengths) {
        const double bases = m_distances.baseMillimetres.value_or(m_rules.scale.baseMillimetres)
                             / m_rules.scale.baseMillimetres;
        parts.append(
            Tr::tr("A length (L) is %1 mm.").arg(std::lround(m_rules.scale.lengthMillimetres * bases)));
    }
    return parts.join(' ');
}

QString FigureCells::legend() const
{
    QStringList parts{meanings()};
    if (m_anyChanged)
        parts.append(Tr::tr("Bold: changed by quality, a trait or a character."));
    if (m_anyRuled)
        parts.append(rulingMark + QChar::Nbsp + Tr::tr("Our ruling, not the author’s figure."));
    if (m_anyHouse)
        parts.append(houseMark + QChar::Nbsp + Tr::tr("A house rule."));
    return parts.join(' ');
}

} // namespace vaward::paper
