#include "forms/odds/ChipRow.h"

#include "forms/common/Controls.h"
#include "forms/common/FlowLayout.h"
#include "forms/common/Theme.h"
#include "rules/base/Tr.h"
#include "rules/edit/RuleChoices.h"

#include <QBoxLayout>
#include <QPushButton>

namespace vaward {

ChipRow::ChipRow(const QString &name, Picks picks) : m_picks(picks)
{
    setObjectName(name);
    if (picks == Picks::One)
        (new QHBoxLayout(this))->setSpacing(scaled(4));
    else
        new FlowLayout(this);
    layout()->setContentsMargins({});
}

void ChipRow::present(const RuleChoices &choices, const QStringList &chosen)
{
    if (choices != m_choices) {
        while (const QLayoutItem *item = layout()->takeAt(0))
            delete item;
        QMap<QString, QPushButton *> wanted;
        for (const RuleChoice &choice : choices) {
            QPushButton *chip = chipFor(choice);
            wanted.insert(choice.key, chip);
            layout()->addWidget(chip);
            chip->show();
        }
        for (QPushButton *spare : std::exchange(m_chips, wanted)) {
            spare->hide();
            spare->deleteLater();
        }
        m_choices = choices;
        updateGeometry();
    }
    for (auto chip = m_chips.begin(); chip != m_chips.end(); ++chip)
        chip.value()->setChecked(chosen.contains(chip.key()));
}

QPushButton *ChipRow::chipFor(const RuleChoice &choice)
{
    QPushButton *chip = m_chips.take(choice.key);
    if (!chip) {
        chip = makeChip(objectName() + '-' + choice.key, choice.name);
        chip->setAutoDefault(false);
        chip->setAutoExclusive(m_picks == Picks::One);
        connect(chip, &QPushButton::clicked, this,
                [this, key = choice.key](bool on) { emit toggled(key, on); });
    }
    setButtonText(chip, choice.name);
    return chip;
}

QStringList ChipRow::chosen() const
{
    QStringList keys;
    for (const RuleChoice &choice : m_choices) {
        if (m_chips[choice.key]->isChecked())
            keys.append(choice.key);
    }
    return keys;
}

ChipRow *makeCombatKindRow()
{
    auto *row = new ChipRow("kind", ChipRow::Picks::One);
    row->present({{"melee", Tr::tr("Melee")}, {"shooting", Tr::tr("Shooting")}}, {"melee"});
    return row;
}

CombatKind combatKindIn(const ChipRow &row)
{
    return row.chosen().contains("melee") ? CombatKind::Melee : CombatKind::Shooting;
}

void offerOptions(ChipRow &row, const RuleSet &rules)
{
    QList<Option> options = rules.options;
    options.removeIf([&](const Option &option) {
        return std::ranges::none_of(rules.modifiers, [&](const Modifier &modifier) {
            return modifier.option == option.id || modifier.unlessOption == option.id;
        });
    });
    row.present(choicesFrom(options), row.chosen());
    row.setVisible(!options.isEmpty());
}

Options optionsIn(const ChipRow &row)
{
    Options options;
    for (const QString &key : row.chosen())
        options.append(OptionId(key));
    return options;
}

} // namespace vaward
