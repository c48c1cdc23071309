#include "forms/army/InspectorForm.h"

#include "forms/common/Controls.h"
#include "forms/common/Theme.h"
#include "model/army/ArmyText.h"
#include "rules/base/Tr.h"
#include "rules/wording/Meaning.h"

#include <QBoxLayout>

namespace vaward {
namespace {

QWidget *underItsTitle(QWidget *field, const QString &title = {})
{
    auto *box = new QWidget;
    auto *layout = new QVBoxLayout(box);
    layout->setContentsMargins({});
    layout->setSpacing(scaled(3));
    layout->addWidget(makeLabel(title.isEmpty() ? field->accessibleName() : title, TextRole::Section));
    layout->addWidget(field);
    return box;
}

} // namespace

QList<Offer> typeOffers(const Editing<Army> &editing)
{
    const Army &army = editing.value();
    const DistanceStyle style = editing.workspace().distanceStyle();
    QList<Offer> offers;
    for (const UnitType &type : army.chart()) {
        const QString name = type.name.shown();
        offers.append({type.id.text(), type.optional ? Tr::tr("%1 (optional)").arg(name) : name,
                       army.rules->prose(type.notes, style)});
    }
    return offers;
}

InspectorForm::InspectorForm(ArmyCommands &commands) : m_commands(commands), m_column(new QVBoxLayout(this))
{
    m_column->setContentsMargins({});
    m_column->setSpacing(scaled(9));
}

void InspectorForm::add(QWidget *widget)
{
    m_column->addWidget(widget);
}

void InspectorForm::addField(QWidget *field, const QString &title)
{
    add(underItsTitle(field, title));
}

void InspectorForm::addFields(QWidget *first, QWidget *second)
{
    auto *row = new QHBoxLayout;
    m_column->addLayout(row);
    row->setSpacing(scaled(8));
    row->addWidget(underItsTitle(first), 1);
    row->addWidget(underItsTitle(second), second->minimumWidth() == second->maximumWidth() ? 0 : 1);
}

void InspectorForm::showField(QWidget *field, bool shown)
{
    field->parentWidget()->setVisible(shown);
}

QString InspectorForm::prose(const RuleText &text) const
{
    return army().rules->prose(text, editing().workspace().distanceStyle());
}

QList<Offer> InspectorForm::divisionOffers() const
{
    QList<Offer> offers{{offerKey(DivisionId()), Tr::tr("None")}};
    for (const Division &division : army().divisions)
        offers.append({offerKey(division.id), divisionTitle(division)});
    return offers;
}

Offer InspectorForm::tagOffer(const TagId &tag, bool on) const
{
    const Tag *found = army().rules->tag(tag);
    return {tag.text(), abilityName(army(), tag),
            found ? meaningOf(*army().rules, *found, editing().workspace().distanceStyle()) : QString(), on};
}

ChoiceField *InspectorForm::makeDivisionField(const QString &objectName)
{
    return new ChoiceField(objectName, Tr::tr("Division"),
                           [this](const QString &key) { m_commands.moveTo({DivisionId(key.toInt())}); });
}

} // namespace vaward
