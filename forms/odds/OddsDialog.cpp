#include "forms/odds/OddsDialog.h"

#include "forms/common/Controls.h"
#include "forms/common/Theme.h"
#include "forms/common/Workspace.h"
#include "forms/odds/ChipRow.h"
#include "forms/odds/HeatMapView.h"
#include "forms/odds/MatchupView.h"
#include "forms/odds/PairingDialog.h"
#include "model/library/Library.h"
#include "rules/base/Tr.h"
#include "rules/set/FieldDefaults.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QScreen>

namespace vaward {
namespace {

/// Those of the library, with `wanted` in place of its namesake there.
QList<SharedRules> ruleSetsWith(Library &library, const SharedRules &wanted)
{
    QList<SharedRules> all = library.ruleSets();
    const auto same = std::ranges::find(all, wanted->id, [](const SharedRules &rules) { return rules->id; });
    if (same != all.end() && areSameRules(*same, wanted)) {
        *same = wanted;
        return all;
    }
    RuleSet held = *wanted;
    if (same != all.end())
        held.name = {Tr::tr("%1 (as held here)").arg(held.name.shown())};
    all.prepend(SharedRules(held));
    return all;
}

} // namespace

OddsDialog::OddsDialog(Workspace &workspace, const SharedRules &rules, QWidget *parent)
    : QDialog(parent), m_ruleSets(ruleSetsWith(workspace.library(), rules)),
      m_view(new ChipRow("view", ChipRow::Picks::One)), m_kind(makeCombatKindRow()),
      m_matchup(new MatchupView), m_heatMaps(new HeatMapView(workspace.library()))
{
    setWindowTitle(Tr::tr("Odds"));
    resize(QSize(scaled(1300), scaled(700)).boundedTo(screen()->availableSize() - QSize(20, 40)));
    m_view->present({{"matchup", Tr::tr("Two units")}, {"heat", Tr::tr("Heat map")}}, {"matchup"});
    QPushButton *close = makeButton("odds-close", Tr::tr("Close"));
    close->setAutoDefault(false);
    auto *head = new QHBoxLayout;
    head->setSpacing(scaled(24));
    head->addWidget(makeLabel(Tr::tr("Exact odds"), TextRole::Title));
    head->addWidget(m_view);
    head->addWidget(m_kind);
    head->addStretch();
    head->addWidget(close);
    auto *choices = new QHBoxLayout;
    for (size_t index = 0; index < m_choices.size(); ++index)
        choices->addLayout(makeChoice(index), 1);
    auto *column = new QVBoxLayout(this);
    column->addLayout(head);
    column->addLayout(choices);
    column->addWidget(m_matchup, 1);
    column->addWidget(m_heatMaps, 1);

    m_choices[0].rules->setCurrentIndex(int(std::max<qsizetype>(0, m_ruleSets.indexOf(rules))));
    for (const RulesChoice &choice : m_choices) {
        connect(choice.rules, &QComboBox::currentIndexChanged, this, &OddsDialog::ask);
        connect(choice.options, &ChipRow::toggled, this, &OddsDialog::ask);
    }
    connect(m_view, &ChipRow::toggled, this, &OddsDialog::ask);
    connect(m_kind, &ChipRow::toggled, this, &OddsDialog::ask);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_heatMaps, &HeatMapView::opened, this, [this](const Both<Troops> &troops) {
        m_view->choose("matchup");
        ask();
        m_matchup->choose(troops);
    });
    ask();
}

QLayout *OddsDialog::makeChoice(size_t index)
{
    const QString name = index == 0 ? "first" : "second";
    const QString label = index == 0 ? Tr::tr("Rules") : Tr::tr("Side by side with");
    RulesChoice &choice = m_choices[index];
    choice = {named(new QComboBox, name + "-rules", label),
              new ChipRow(name + "-option", ChipRow::Picks::Any)};
    choice.rules->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    if (index > 0)
        choice.rules->addItem(Tr::tr("Nothing"), -1);
    for (int place = 0; place < m_ruleSets.size(); ++place)
        choice.rules->addItem(m_ruleSets.at(place)->name.shown(), place);
    auto *row = new QHBoxLayout;
    row->addWidget(makeLabel(label));
    row->addWidget(choice.rules, 1);
    if (index > 0) {
        m_pair = makeButton("pair-types", Tr::tr("Pair the types…"));
        m_pair->setAutoDefault(false);
        connect(m_pair, &QPushButton::clicked, this, &OddsDialog::pairTypes);
        row->addWidget(m_pair);
    }
    auto *stack = new QVBoxLayout;
    stack->addLayout(row);
    stack->addWidget(choice.options);
    stack->setAlignment(Qt::AlignTop);
    return stack;
}

OddsQuestion OddsDialog::question()
{
    OddsQuestion asked{.kind = combatKindIn(*m_kind)};
    for (const RulesChoice &choice : m_choices) {
        const int place = choice.rules->currentData().toInt();
        const SharedRules rules = m_ruleSets.value(place);
        offerOptions(*choice.options, *rules);
        if (place >= 0)
            asked.rulebooks.append(Rulebook(rules, optionsIn(*choice.options)));
    }
    const RuleSet &first = asked.rulebooks.first().rules();
    const RuleSet &last = asked.rulebooks.last().rules();
    asked.pairs = m_pairs.value({first.id, last.id}, usualPairs(first, last));
    m_pair->setEnabled(first.id != last.id);
    return asked;
}

void OddsDialog::pairTypes()
{
    const OddsQuestion asked = question();
    const RuleSet &first = asked.rulebooks.first().rules();
    const RuleSet &last = asked.rulebooks.last().rules();
    PairingDialog dialog(first, last, asked.pairs, this);
    if (dialog.exec() != QDialog::Accepted)
        return;
    m_pairs.insert({first.id, last.id}, dialog.pairs());
    ask();
}

void OddsDialog::ask()
{
    const bool heat = m_view->chosen().contains("heat");
    m_matchup->stop();
    m_heatMaps->stop();
    m_matchup->setVisible(!heat);
    m_heatMaps->setVisible(heat);
    if (heat)
        m_heatMaps->present(question());
    else
        m_matchup->present(question());
}

} // namespace vaward
