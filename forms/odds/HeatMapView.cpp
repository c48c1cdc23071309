#include "forms/odds/HeatMapView.h"

#include "forms/common/Controls.h"
#include "forms/common/ElidedLabel.h"
#include "forms/odds/HeatMap.h"
#include "forms/odds/JobStatus.h"
#include "model/library/Library.h"
#include "rules/base/Tr.h"

#include <QBoxLayout>
#include <QComboBox>

namespace vaward {
namespace {

/// The built-in set that these rules are, or come from.
DocumentId familyOf(const RuleSet &rules)
{
    return rules.basedOn ? rules.basedOn : rules.id;
}

} // namespace

HeatMapView::HeatMapView(Library &library)
    : m_library(library), m_sides{named(new QComboBox, "heat-attackers", Tr::tr("Attackers")),
                                  named(new QComboBox, "heat-defenders", Tr::tr("Defenders"))},
      m_measure(named(new QComboBox, "heat-measure", Tr::tr("Figure shown"))),
      m_status(new JobStatus(m_job, "heat")), m_summary(makeParagraph())
{
    m_summary->setObjectName("heat-summary");
    m_measure->addItems({Tr::tr("Chance that the attacker wins"), Tr::tr("Chance that the defender wins"),
                         Tr::tr("Rounds that the fight lasts"), Tr::tr("Hits given in the first round")});
    auto *choices = new QHBoxLayout;
    for (const Role role : bothRoles) {
        m_sides[role]->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        choices->addWidget(makeLabel(role == Role::Attacker ? Tr::tr("Attackers, down the side")
                                                            : Tr::tr("Defenders, along the top")));
        choices->addWidget(m_sides[role], 1);
        connect(m_sides[role], &QComboBox::currentIndexChanged, this, &HeatMapView::work);
    }
    choices->addWidget(m_measure);
    auto *maps = new QHBoxLayout;
    for (size_t index = 0; index < m_maps.size(); ++index)
        maps->addWidget(makeMapPanel(index), 1);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(choices);
    column->addWidget(m_status);
    column->addLayout(maps, 1);
    column->addWidget(m_summary);
    connect(m_measure, &QComboBox::currentIndexChanged, this, &HeatMapView::showTables);
}

QWidget *HeatMapView::makeMapPanel(size_t index)
{
    m_titles[index] = new ElidedLabel(TextRole::Subtitle);
    m_maps[index] = new HeatMap(index == 0 ? "first-map" : "second-map");
    connect(m_maps[index], &QTableWidget::cellActivated, this, [this, index](int row, int column) {
        const Both<Lineup> &lineups = m_tables.at(qsizetype(index)).lineups;
        const Combat combat{m_question.kind, {lineups.attacker[row].troops, lineups.defender[column].troops}};
        TypePairs back;
        for (auto pair = m_question.pairs.begin(); pair != m_question.pairs.end(); ++pair)
            back.insert(pair.value(), pair.key());
        const Result<Combat> underFirst =
            index == 0 ? combat
                       : combatUnder(m_question.rulebooks.first().rules(),
                                     m_question.rulebooks.last().rules(), back, combat);
        emit opened(underFirst.value_or(combat).troops);
    });
    QFrame *panel = makePanel();
    auto *stack = new QVBoxLayout(panel);
    stack->addWidget(m_titles[index]);
    stack->addWidget(m_maps[index], 1);
    return panel;
}

void HeatMapView::present(const OddsQuestion &question)
{
    if (question.kind != m_question.kind) {
        const QSignalBlocker quiet(m_measure);
        m_measure->setCurrentIndex(int(question.kind == CombatKind::Melee ? HeatTable::Measure::AttackerWins
                                                                          : HeatTable::Measure::Hits));
    }
    m_question = question;
    offerArmies();
    work();
}

void HeatMapView::offerArmies()
{
    QList<DocumentId> kindred{m_question.rulebooks.first().rules().id};
    for (const SharedRules &rules : m_library.ruleSets()) {
        if (familyOf(*rules) == familyOf(m_question.rulebooks.first().rules()))
            kindred.append(rules->id);
    }
    const QList<Listing> armies = m_library.list(DocumentKind::Army);
    for (QComboBox *side : {m_sides.attacker, m_sides.defender}) {
        const QSignalBlocker quiet(side);
        const QVariant chosen = side->currentData();
        side->clear();
        side->addItem(Tr::tr("Every type"));
        for (const Listing &army : armies) {
            if (kindred.contains(army.rules))
                side->addItem(army.name, army.id.text());
        }
        side->setCurrentIndex(std::max(0, side->findData(chosen)));
    }
}

Result<Lineup> HeatMapView::lineupFor(Role role, const Rulebook &rulebook) const
{
    const bool isFirst = &rulebook == &m_question.rulebooks.first();
    const DocumentId id(m_sides[role]->currentData().toString());
    if (!id)
        return isFirst ? lineupOf(rulebook.rules())
                       : lineupOf(rulebook.rules(), m_question.rulebooks.first().rules(), m_question.pairs);
    return m_library.load(id).map([&](const Document &document) {
        return lineupOf(std::get<Army>(document), rulebook.shared(),
                        isFirst ? TypePairs() : m_question.pairs);
    });
}

void HeatMapView::work()
{
    stop();
    m_tables.clear();
    m_status->say({});
    showTables();
    QList<Both<Lineup>> lineups;
    for (const Rulebook &rulebook : std::as_const(m_question.rulebooks)) {
        Both<Lineup> &both = lineups.emplace_back();
        for (const Role role : bothRoles) {
            const Result<Lineup> lineup = lineupFor(role, rulebook);
            if (!lineup || lineup->isEmpty())
                return m_status->say(lineup
                                         ? Tr::tr("“%1” has no units yet.").arg(m_sides[role]->currentText())
                                         : lineup.error().message);
            both[role] = *lineup;
        }
    }
    m_job.run(
        [question = m_question, lineups](OddsBudget budget) -> Result<QList<HeatTable>> {
            QList<HeatTable> tables;
            for (qsizetype index = 0; index < lineups.size(); ++index) {
                const Result<HeatTable> table =
                    heatTable(question.rulebooks[index], question.kind, lineups[index], budget);
                if (!table)
                    return failure(table.error());
                tables.append(*table);
            }
            return tables;
        },
        [this](const Result<QList<HeatTable>> &tables) {
            m_tables = tables.value_or(QList<HeatTable>());
            m_status->say(tables ? QString() : tables.error().message);
            showTables();
        });
}

void HeatMapView::showTables()
{
    const auto measure = HeatTable::Measure(m_measure->currentIndex());
    for (qsizetype index = 0; index < qsizetype(m_maps.size()); ++index) {
        const bool asked = index < m_question.rulebooks.size();
        m_maps[size_t(index)]->parentWidget()->setVisible(asked);
        m_titles[size_t(index)]->setText(asked ? m_question.title(index) : QString());
        m_maps[size_t(index)]->present(m_tables.value(index), measure,
                                       index > 0 && m_tables.size() > 1 ? &m_tables.at(0) : nullptr);
    }
    if (m_tables.size() > 1)
        m_summary->setText(comparisonText(m_tables.at(0), m_tables.at(1), measure));
    else
        m_summary->setText(Tr::tr(
            "Fresh units on open ground. A dash: the rules forbid it. ∞: it may never end. Double-click a cell to see that fight."));
}

} // namespace vaward
