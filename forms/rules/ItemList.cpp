#include "forms/rules/ItemList.h"

#include "forms/common/Controls.h"
#include "forms/common/Theme.h"
#include "forms/rules/RulesEditing.h"
#include "rules/base/Tr.h"
#include "rules/edit/RuleEdits.h"
#include "rules/edit/RuleRemoval.h"
#include "rules/wording/ModifierSentence.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QTableWidget>

namespace vaward {
namespace {

QString clippedText(const QString &text, int most)
{
    return text.size() > most ? text.left(most).simplified() + "…" : text.simplified();
}

} // namespace

ItemList::ItemList(RulesEditing &editing) : m_editing(editing)
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(makeTools());
    makeTable();
    column->addWidget(m_table, 1);
}

QLayout *ItemList::makeTools()
{
    m_newName = named(new QLineEdit, "new-name", Tr::tr("Name of a new one"));
    m_newName->setPlaceholderText(Tr::tr("Name a new one, and press Return"));
    m_newKind = named(new QComboBox, "new-kind", Tr::tr("What to add"));
    m_newKind->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_add = makeButton("item-add", Tr::tr("+ Add"));
    m_remove = makeButton("item-remove", Tr::tr("Remove"));
    m_up = makeButton("item-up", Tr::tr("Up"));
    m_down = makeButton("item-down", Tr::tr("Down"));
    m_filter = named(new QLineEdit, "item-filter", Tr::tr("Filter"));
    m_filter->setPlaceholderText(Tr::tr("Filter"));
    m_filter->setClearButtonEnabled(true);
    m_filter->setMaximumWidth(scaled(130));
    connect(m_filter, &QLineEdit::textChanged, this, &ItemList::filterTable);
    auto *tools = new QHBoxLayout;
    tools->addWidget(m_newName, 1);
    tools->addWidget(m_newKind, 1);
    for (QPushButton *button : {m_add, m_remove, m_up, m_down})
        tools->addWidget(button);
    tools->addWidget(m_filter, 1);
    connect(m_newName, &QLineEdit::returnPressed, this, &ItemList::add);
    connect(m_add, &QPushButton::clicked, this, &ItemList::add);
    connect(m_remove, &QPushButton::clicked, this, &ItemList::remove);
    connect(m_up, &QPushButton::clicked, this, [this] { move(-1); });
    connect(m_down, &QPushButton::clicked, this, [this] { move(1); });
    return tools;
}

void ItemList::makeTable()
{
    m_table = named(new QTableWidget(0, 2), "items", sectionName(m_section));
    m_table->setStyleSheet("QTableWidget { border: 1px solid " + theme().border.name() + "; }");
    m_table->horizontalHeader()->hide();
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setMinimumSectionSize(scaled(24));
    m_table->setShowGrid(false);
    m_table->setAlternatingRowColors(true);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    m_table->setTabKeyNavigation(false);
    connect(m_table->horizontalHeader(), &QHeaderView::sectionResized, m_table,
            &QTableWidget::resizeRowsToContents);
    connect(m_table, &QTableWidget::itemSelectionChanged, this, [this] {
        showTools();
        emit chosen();
    });
}

void ItemList::present(RulePlace place)
{
    if (std::exchange(m_section, place.section) != place.section) {
        const QSignalBlocker quiet(m_filter);
        m_newName->clear();
        m_filter->clear();
    }
    m_places = placesIn(m_editing.rules(), m_section);
    m_filter->setVisible(m_places.size() > 8 || !m_filter->text().isEmpty());
    {
        const QSignalBlocker quiet(m_table);
        fillTable();
        const auto nearest = std::ranges::lower_bound(m_places, place.index, {}, &RulePlace::index);
        m_table->setCurrentCell(int(std::min<qsizetype>(nearest - m_places.begin(), m_places.size() - 1)), 0);
        hideRowsThatDoNotMatch(m_table->currentRow());
        m_table->scrollTo(m_table->currentIndex());
    }
    showTools();
    emit chosen();
}

RulePlace ItemList::current() const
{
    return m_places.value(m_table->currentRow(), {m_section});
}

void ItemList::fillTable()
{
    const RuleSet &rules = m_editing.rules();
    const bool areRulings = m_section == RuleSection::Rulings;
    m_table->setAccessibleName(sectionName(m_section));
    m_table->setRowCount(int(m_places.size()));
    for (int row = 0; row < m_places.size(); ++row) {
        const QStringList texts{sentenceCase(titleAt(rules, m_places[row])), summaryAt(rules, m_places[row])};
        for (int column = 0; column < texts.size(); ++column) {
            if (!m_table->item(row, column))
                m_table->setItem(row, column, new QTableWidgetItem);
            m_table->item(row, column)->setText(clippedText(texts[column], 180));
            m_table->item(row, column)
                ->setFont(bodyFont(12, column == 0 && !areRulings ? QFont::DemiBold : QFont::Normal));
        }
    }
    fitTable();
}

void ItemList::hideRowsThatDoNotMatch(int kept)
{
    const QStringList words = m_filter->text().split(' ', Qt::SkipEmptyParts);
    for (int row = 0; row < m_table->rowCount(); ++row) {
        const QString text = m_table->item(row, 0)->text() + ' ' + m_table->item(row, 1)->text();
        const auto isThere = [&](const QString &word) { return text.contains(word, Qt::CaseInsensitive); };
        m_table->setRowHidden(row, row != kept && !std::ranges::all_of(words, isThere));
    }
    m_table->resizeRowsToContents();
}

void ItemList::filterTable()
{
    hideRowsThatDoNotMatch(-1);
    for (int row = 0; row < m_table->rowCount() && m_table->isRowHidden(m_table->currentRow()); ++row) {
        if (!m_table->isRowHidden(row))
            m_table->setCurrentCell(row, 0);
    }
    showTools();
}

void ItemList::fitTable()
{
    m_table->setColumnWidth(0, m_section == RuleSection::Rulings ? width() * 2 / 5
                                                                 : std::min(scaled(160), width() * 3 / 10));
    m_table->resizeRowsToContents();
}

void ItemList::resizeEvent(QResizeEvent *)
{
    fitTable();
}

void ItemList::showTools()
{
    const std::optional<RuleChoices> kinds = kindsToAdd(m_editing.rules(), m_section);
    m_newName->setVisible(!kinds);
    m_newKind->setVisible(kinds.has_value());
    m_newKind->clear();
    for (const RuleChoice &kind : kinds.value_or(RuleChoices()))
        m_newKind->addItem(kind.name, kind.key);
    const int row = m_table->currentRow();
    m_add->setEnabled(!kinds || !kinds->isEmpty());
    m_remove->setEnabled(row >= 0 && !m_table->isRowHidden(row));
    m_up->setEnabled(row > 0);
    m_down->setEnabled(row >= 0 && row < m_places.size() - 1);
}

void ItemList::add()
{
    const bool byKind = m_newName->isHidden();
    QString name = byKind ? m_newKind->currentData().toString() : m_newName->text().simplified();
    if (name.isEmpty() && (m_section == RuleSection::Modifiers || m_section == RuleSection::Saves))
        name = Tr::tr("house rule");
    if (name.isEmpty()) {
        m_editing.workspace().notify(Tr::tr("Type its name first."));
        return m_newName->setFocus();
    }
    RulePlace place;
    m_editing.edit(Tr::tr("Add %1").arg(byKind ? m_newKind->currentText() : name),
                   [&](RuleSet &rules) { place = addItem(rules, m_section, name); });
    m_newName->clear();
    present(place);
    emit added();
}

void ItemList::remove()
{
    const RulePlace place = current();
    m_editing.remove(
        this, Tr::tr("Remove %1").arg(clippedText(titleAt(m_editing.rules(), place), 40)),
        [place](RuleSet &rules, Exceptions exceptions) { removeItem(rules, place, exceptions); });
}

void ItemList::move(int by)
{
    RulePlace place = current();
    m_editing.edit(Tr::tr("Move %1").arg(clippedText(titleAt(m_editing.rules(), place), 40)),
                   [&](RuleSet &rules) { place = moveItem(rules, place, by); });
    present(place);
}

} // namespace vaward
