#include "forms/muster/MusterDialog.h"

#include "forms/common/Controls.h"
#include "forms/common/DialogButtons.h"
#include "forms/common/Theme.h"
#include "forms/emblems/EmblemPainter.h"
#include "model/army/ArmyOutline.h"
#include "model/army/ArmyPoints.h"
#include "model/army/ArmyText.h"
#include "model/army/ArmyTroops.h"
#include "model/army/Heraldry.h"
#include "model/muster/Collection.h"
#include "model/muster/Muster.h"
#include "rules/base/Tr.h"
#include "rules/dice/SeededDice.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace vaward {
namespace {

/// The window rolls at each change, so it stops short of what the command line takes.
constexpr int mostUnitsInDialog = 400;

enum MusterColumn : std::uint8_t { NumbersColumn, NameColumn, DetailsColumn, PointsColumn, MusterColumns };

/// A row of the rolled army that can be kept.
class KeepableRow : public QTreeWidgetItem
{
public:
    KeepableRow(const QStringList &cells, const Part &shown) : QTreeWidgetItem(cells), part(shown) {}

    const Part part;
};

} // namespace

MusterDialog::MusterDialog(Workspace &workspace, const SharedRules &rules, QWidget *parent)
    : QDialog(parent), m_workspace(workspace), m_rules(new RulesChoice(workspace, [this] { startAfresh(); })),
      m_amount(new NumberField("amount", Tr::tr("Size"), [this](int) { roll(); })),
      m_measureField(new ChoiceField("measure", Tr::tr("Measured in"),
                                     [this](const QString &key) { takeMeasure(key); })),
      m_rival(new ArmyPick(workspace, "rival", Tr::tr("An opponent for"), Tr::tr("No army in particular"),
                           [this] { takeRival(); })),
      m_collection(new ArmyPick(workspace, "collection", Tr::tr("From the figures of"), Tr::tr("Any figures"),
                                [this] { startAfresh(); })),
      m_shared(
          named(new QCheckBox(Tr::tr("Both sides share them")), "shared", Tr::tr("Both sides share them"))),
      m_seed(new SeedField([this] { roll(); })), m_title(makeParagraph({}, TextRole::Subtitle)),
      m_summary(makeParagraph({}, TextRole::Muted)), m_list(named(new QTreeWidget, "rows", Tr::tr("Units"))),
      m_remarks(makeParagraph())
{
    setObjectName("musterDialog");
    setWindowTitle(Tr::tr("Muster an army"));
    auto *row = new QHBoxLayout;
    row->setSpacing(scaled(14));
    row->addWidget(makeChoices());
    row->addLayout(makeResult(), 1);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(scaled(16), scaled(12), scaled(16), scaled(14));
    column->addWidget(makeLabel(windowTitle(), TextRole::Title));
    column->addLayout(row, 1);
    m_accept = addDialogButtons(*this, Tr::tr("Create"));
    // Enter in a number only takes the number.
    m_accept->setDefault(false);
    for (QPushButton *button : findChildren<QPushButton *>())
        button->setAutoDefault(false);
    resize(scaled(900), scaled(600));

    m_rules->choose(rules);
    m_rival->offerFor(rules->id, false);
    m_collection->offerFor(rules->id, false);
    presentMeasure(MusterRequest().amount);
    roll();
}

QWidget *MusterDialog::makeChoices()
{
    m_amount->setFixedWidth(scaled(84));
    m_shared->setChecked(true);
    m_shared->setToolTip(asToolTip(Tr::tr("The figures that the other army needs are left out.")));
    connect(m_shared, &QCheckBox::clicked, this, &MusterDialog::startAfresh);
    QFormLayout *panel = makeChoicesPanel();
    addChoice(*panel, m_rules);
    addChoices(*panel, Tr::tr("Size"), {m_amount, m_measureField});
    addChoice(*panel, m_rival);
    addChoice(*panel, m_collection);
    panel->addRow(m_shared);
    addChoice(*panel, m_seed);
    return panel->parentWidget();
}

QLayout *MusterDialog::makeResult()
{
    m_summary->setObjectName("summary");
    m_remarks->setObjectName("remarks");
    m_list->setColumnCount(MusterColumns);
    m_list->setColumnHidden(PointsColumn, !m_workspace.showsPoints());
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setSelectionMode(QAbstractItemView::NoSelection);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(DetailsColumn, QHeaderView::Stretch);
    connect(m_list, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem *item) {
        const Part part = static_cast<const KeepableRow *>(item)->part;
        if (m_kept.removeAll(part); item->checkState(NumbersColumn) == Qt::Checked)
            m_kept.append(part);
    });
    QPushButton *again = makeButton("rollAgain", Tr::tr("Roll again"));
    connect(again, &QPushButton::clicked, this, &MusterDialog::rollAgain);

    QFrame *panel = makePanel();
    (new QVBoxLayout(panel))->addWidget(m_list);
    auto *result = new QGridLayout;
    result->setVerticalSpacing(scaled(6));
    result->addWidget(m_title, 0, 0);
    result->addWidget(m_summary, 1, 0);
    result->addWidget(again, 0, 1, 2, 1);
    result->addWidget(panel, 2, 0, 1, 2);
    result->addWidget(m_remarks, 3, 0, 1, 2);
    result->setColumnStretch(0, 1);
    result->setRowStretch(2, 1);
    return result;
}

const DiceTable *MusterDialog::table() const
{
    bool isTable = false;
    const int place = m_measure.toInt(&isTable);
    const QList<DiceTable> &tables = m_rules->rules()->armyTables;
    return isTable && place < tables.size() ? &tables[place] : nullptr;
}

void MusterDialog::opposeTo(const Army &rival)
{
    m_rival->choose(rival);
    m_rival->offerFor(rival.rules->id, false);
    takeRival();
}

void MusterDialog::takeRival()
{
    if (const std::optional<Army> &rival = m_rival->army()) {
        m_rules->choose(rival->rules);
        m_measure = "points";
        presentMeasure(std::clamp(ArmyPoints(*rival).total(), 1, mostUnitsInDialog * PriceList::usualUnit));
    }
    startAfresh();
}

void MusterDialog::startAfresh()
{
    m_kept.clear();
    if (m_measure != "units" && m_measure != "points")
        return takeMeasure(table() ? m_measure : "units");
    presentMeasure(m_amount->value());
    roll();
}

void MusterDialog::takeMeasure(const QString &key)
{
    m_measure = key;
    SeededDice dice(m_seed->seed());
    presentMeasure(table()           ? table()->roll.roll(dice)
                   : key == "points" ? (ArmyPoints(m_army).total() + 9) / 10 * 10
                                     : std::max(1, m_army.unitCount()));
    roll();
}

void MusterDialog::presentMeasure(int amount)
{
    QList<Offer> offers{{"units", Tr::tr("units")}, {"points", Tr::tr("points")}};
    const QList<DiceTable> &tables = m_rules->rules()->armyTables;
    for (qsizetype place = 0; place < tables.size(); ++place) {
        const QString name = tables[place].name.isEmpty() ? Tr::tr("the rules’ table") : tables[place].name;
        offers.append(
            {QString::number(place), Tr::tr("rolled on %1 (%2)").arg(name, tables[place].roll.text())});
    }
    m_measureField->present(offers, m_measure);
    if (table())
        m_amount->present(amount, table()->roll.lowest(), table()->roll.highest());
    else
        m_amount->present(amount, 1, mostUnitsInDialog * (m_measure == "points" ? PriceList::usualUnit : 1));
}

void MusterDialog::rollAgain()
{
    m_seed->drawAnother();
    if (table())
        takeMeasure(m_measure);
    else
        roll();
}

Result<Army> MusterDialog::rolled() const
{
    if (table())
        return musterByTable(m_rules->rules(), *table(), m_amount->value(), m_seed->seed());
    MusterRequest request{.rules = m_rules->rules(),
                          .measure = m_measure == "points" ? MusterRequest::Measure::Points
                                                           : MusterRequest::Measure::Units,
                          .amount = m_amount->value(),
                          .seed = m_seed->seed(),
                          .collection = m_collection->army(),
                          .rival = m_rival->army(),
                          .keptEntries = m_army.entries,
                          .keptCharacters = m_army.characters};
    const auto goes = [this](const auto &row) { return !m_kept.contains(Part(row.id)); };
    request.keptEntries.removeIf(goes);
    request.keptCharacters.removeIf(goes);
    if (request.collection && m_rival->army() && m_shared->isChecked())
        request.collection = leftAfter(*request.collection, *m_rival->army());
    return muster(request);
}

void MusterDialog::roll()
{
    if (table())
        m_kept.clear();
    m_collection->setEnabled(!table());
    m_shared->setVisible(!table() && m_rival->army() && m_collection->army());
    const Result<Army> army = rolled();
    m_accept->setEnabled(army.has_value());
    QStringList remarks;
    if (army) {
        m_army = *army;
        for (const Finding &finding : findingsOf(m_army).mid(0, 2))
            remarks.append(markOf(finding.level) + ' ' + finding.message);
        if (!m_army.notes.isEmpty())
            remarks.append(m_army.notes);
        remarks.append(table() ? Tr::tr("If you roll real dice, type their total on the left.")
                               : Tr::tr("Tick the rows that you want to keep, and roll the rest again."));
    } else {
        remarks.append(markOf(Level::Warning) + ' ' + army.error().message);
    }
    setTextRole(m_remarks, army ? TextRole::Muted : TextRole::Warning);
    m_remarks->setText(remarks.join('\n'));
    // The last army stays in sight while it has ticks to take off.
    const bool isListed = army || !m_kept.isEmpty();
    m_title->setText(army ? m_army.name : Tr::tr("That army cannot be mustered"));
    m_summary->setText(
        army ? dotted({armySummary(m_army), m_workspace.showsPoints() ? pointsText(m_army) : QString()})
             : " ");
    m_list->clear();
    if (isListed)
        listArmy();
}

void MusterDialog::listArmy()
{
    const QSignalBlocker quiet(m_list);
    const ArmyPoints points(m_army);
    const auto add = [this](QTreeWidgetItem *item) {
        item->setSizeHint(PointsColumn, {scaled(52), scaled(25)});
        item->setSizeHint(DetailsColumn, {1, scaled(25)});
        item->setForeground(NumbersColumn, theme().muted);
        item->setForeground(DetailsColumn, theme().muted);
        item->setTextAlignment(PointsColumn, Qt::AlignCenter);
        m_list->addTopLevelItem(item);
    };
    const auto addRow = [&](const auto &row, const QString &numbers, const QString &name,
                            const QString &details, Emblem emblem) {
        auto *item =
            new KeepableRow({numbers, name + "    ", details, QString::number(points.of(row))}, row.id);
        item->setIcon(NameColumn, emblemIcon(emblem));
        item->setToolTip(PointsColumn, asToolTip(points.priceOf(row).working()));
        if (!table())
            item->setCheckState(NumbersColumn, m_kept.contains(item->part) ? Qt::Checked : Qt::Unchecked);
        add(item);
    };
    for (const OutlineGroup &group : outlineOf(m_army)) {
        if (group.division) {
            auto *heading = new QTreeWidgetItem(
                {QString(), divisionTitle(*group.division), Tr::tr("%n unit(s)", nullptr, group.units)});
            heading->setFont(NameColumn, bodyFont(13, QFont::Bold));
            for (int column = 0; column < m_list->columnCount(); ++column)
                heading->setBackground(column, theme().band);
            add(heading);
        }
        for (const Character *character : group.characters)
            addRow(*character, {}, characterTitle(m_army, *character), characterDetails(m_army, *character),
                   emblemOf(m_army, *character));
        for (const Entry *entry : group.entries)
            addRow(*entry, numbersText(entry->numbers), entryTitle(m_army, *entry),
                   entryDetails(m_army, *entry), emblemOf(m_army, entry->type));
    }
}

Army MusterDialog::army() const
{
    Army made = m_army;
    made.id = newDocumentId();
    return made;
}

} // namespace vaward
