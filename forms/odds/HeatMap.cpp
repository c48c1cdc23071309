#include "forms/odds/HeatMap.h"

#include "forms/common/Controls.h"
#include "forms/common/Theme.h"
#include "forms/odds/ShareBar.h"
#include "rules/base/Tr.h"

#include <QHeaderView>

namespace vaward {
namespace {

QColor tintedPanel(const QColor &tint, double share)
{
    const QColor &ground = theme().panel;
    const auto mixed = [&](int from, int to) {
        return qRound(from + (to - from) * std::clamp(share, 0.0, 1.0) * 0.85);
    };
    return {mixed(ground.red(), tint.red()), mixed(ground.green(), tint.green()),
            mixed(ground.blue(), tint.blue())};
}

/// A chance takes the colour of the unit that it favours; any other figure deepens up to `most`.
QColor heatColour(const FightSummary &fight, HeatTable::Measure measure, double most)
{
    if (!isChance(measure))
        return tintedPanel(theme().good, measured(fight, measure).value_or(most) / most);
    const double lead = fight.wins.attacker - fight.wins.defender;
    return tintedPanel(lead > 0 ? theme().sideA : theme().sideB, std::abs(lead));
}

double greatestIn(const HeatTable &table, HeatTable::Measure measure)
{
    double most = 1;
    for (const auto &row : table.fights) {
        for (const std::optional<FightSummary> &fight : row)
            most = std::max(most, fight ? measured(*fight, measure).value_or(0) : 0);
    }
    return most;
}

QString fightInWords(const LineupEntry &attacker, const LineupEntry &defender, const FightSummary *fight)
{
    using enum HeatTable::Measure;
    if (!fight)
        return Tr::tr("%1 may not attack %2 in this way.").arg(attacker.name, defender.name);
    return Tr::tr("%1 against %2: wins %3, loses %4.")
               .arg(attacker.name, defender.name, measureText(fight->wins.attacker, AttackerWins),
                    measureText(fight->wins.defender, DefenderWins))
           + ' '
           + (fight->rounds ? Tr::tr("Lasts %1 rounds on average.").arg(measureText(fight->rounds, Rounds))
                            : Tr::tr("It may never end."));
}

} // namespace

HeatMap::HeatMap(const QString &objectName)
{
    named(this, objectName, Tr::tr("Heat map"));
    setEditTriggers(NoEditTriggers);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setFont(bodyFont(12));
    setStyleSheet(
        "QHeaderView::section { padding: 2px 1px; border: none; font-weight: 400; } QHeaderView::section:vertical { padding-right: 6px; }");
    for (QHeaderView *header : {horizontalHeader(), verticalHeader()}) {
        header->setSectionResizeMode(QHeaderView::Stretch);
        header->setHighlightSections(false);
        header->setTextElideMode(Qt::ElideRight);
    }
    horizontalHeader()->setMinimumSectionSize(scaled(44));
    horizontalHeader()->setDefaultAlignment(Qt::AlignHCenter | Qt::AlignBottom);
    verticalHeader()->setMinimumSectionSize(scaled(34));
    verticalHeader()->setMaximumWidth(scaled(150));
    connect(horizontalHeader(), &QHeaderView::sectionResized, this,
            [this](int column, int, int width) { fitHeading(column, width); });
}

void HeatMap::showHeadings(const HeatTable &table)
{
    clear();
    setRowCount(int(table.lineups.attacker.size()));
    setColumnCount(int(table.lineups.defender.size()));
    for (int row = 0; row < rowCount(); ++row)
        setVerticalHeaderItem(row, new QTableWidgetItem(table.lineups.attacker[row].name));
    for (int column = 0; column < columnCount(); ++column) {
        const LineupEntry &defender = table.lineups.defender[column];
        auto *heading = new QTableWidgetItem;
        heading->setData(Qt::AccessibleTextRole, defender.name);
        heading->setData(Qt::UserRole, defender.shortName);
        heading->setToolTip(asToolTip(defender.name));
        setHorizontalHeaderItem(column, heading);
        fitHeading(column, columnWidth(column));
    }
}

void HeatMap::fitHeading(int column, int width)
{
    QTableWidgetItem *heading = horizontalHeaderItem(column);
    if (!heading)
        return;
    const QString name = heading->data(Qt::UserRole).toString();
    const int room = width - 2 * style()->pixelMetric(QStyle::PM_HeaderMargin) - scaled(4);
    const auto fitted = [&](const QString &line) {
        return QFontMetrics(bodyFont(11)).elidedText(line, Qt::ElideRight, room);
    };
    heading->setText((fitted(name.section(' ', 0, 0)) + '\n' + fitted(name.section(' ', 1))).trimmed());
}

void HeatMap::present(const HeatTable &table, HeatTable::Measure measure, const HeatTable *baseline)
{
    showHeadings(table);
    const double most = greatestIn(table, measure);
    for (int row = 0; row < rowCount(); ++row) {
        for (int column = 0; column < columnCount(); ++column) {
            const LineupEntry &attacker = table.lineups.attacker[row];
            const LineupEntry &defender = table.lineups.defender[column];
            const std::optional<FightSummary> &fight = table.fights[row][column];
            const QString words = fightInWords(attacker, defender, fight ? &*fight : nullptr);
            auto *cell = new QTableWidgetItem("–");
            cell->setTextAlignment(Qt::AlignCenter);
            cell->setToolTip(asToolTip(words));
            cell->setData(Qt::AccessibleTextRole, words);
            if (fight) {
                const FightSummary *before = baseline ? baseline->fight(attacker.key, defender.key) : nullptr;
                const QString change =
                    before ? changeText(measured(*before, measure), measured(*fight, measure), measure)
                           : QString();
                cell->setText((measureText(measured(*fight, measure), measure) + '\n' + change).trimmed());
                cell->setFont(bodyFont(12, change.isEmpty() ? QFont::Normal : QFont::Bold));
                cell->setBackground(heatColour(*fight, measure, most));
                cell->setForeground(inkOn(cell->background().color()));
            }
            setItem(row, column, cell);
        }
    }
}

} // namespace vaward
