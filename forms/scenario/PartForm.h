#pragma once

#include "forms/fields/FieldForm.h"
#include "forms/scenario/ScenarioForm.h"
#include "model/scenario/ScenarioText.h"

#include <QCheckBox>

namespace vaward {

/// The values that a drop-down offers, with their names.
template <class Value>
using Choices = QList<std::pair<Value, QString>>;

/// No side, under the name `neither`, and then the two.
Choices<std::optional<SideId>> sideChoices(const Scenario &scenario, const QString &neither);

/// A form whose fields are the members of one `Part` of a scenario.
template <class Part>
class PartForm : public ScenarioForm
{
protected:
    using ScenarioForm::ScenarioForm;

    /// Null where it is gone.
    virtual const Part *partOf(const Scenario &scenario) const = 0;
    virtual void put(Scenario &scenario, const Part &part) const = 0;

    const Part &part() const { return m_part; }

    void edit(const QString &name, const std::function<void(Part &)> &change, const QString &mergeKey = {})
    {
        if (!findPart())
            return;
        Part changed = m_part;
        change(changed);
        // Typing in one form is never merged with typing in another of its kind.
        const QString key = mergeKey.isEmpty() ? mergeKey : mergeKey + QString::number(quintptr(this));
        editing().change(
            name, [&](Scenario &scenario) { put(scenario, changed); }, key);
    }

    template <class Field = NameField>
    Field *addText(const QString &objectName, const QString &title, QString Part::*member)
    {
        auto *field = new Field(objectName, title, setter(title, member, objectName));
        addField(field);
        onRefresh([=, this] { field->present(m_part.*member); });
        return field;
    }

    NumberField *addNumber(const QString &objectName, const QString &title, int Part::*member, int lowest,
                           int highest)
    {
        auto *field = new NumberField(objectName, title, setter(title, member, objectName));
        addField(field);
        onRefresh([=, this] { field->present(m_part.*member, lowest, highest); });
        return field;
    }

    template <class Value>
    ChoiceField *addChoice(const QString &objectName, const QString &title, Value Part::*member,
                           const std::type_identity_t<Choices<Value>> &choices)
    {
        auto *field =
            new ChoiceField(objectName, title, [choices, set = setter(title, member)](const QString &key) {
                set(choices.value(key.toInt()).first);
            });
        addField(field);
        onRefresh([=, this] {
            QList<Offer> offers;
            std::optional<QString> current;
            for (const auto &[value, name] : choices) {
                offers.append({QString::number(offers.size()), name});
                if (value == m_part.*member)
                    current = offers.last().key;
            }
            field->present(offers, current);
        });
        return field;
    }

    QCheckBox *addCheck(const QString &objectName, const QString &title, bool Part::*member)
    {
        auto *box = named(new QCheckBox(title), objectName, title);
        connect(box, &QCheckBox::clicked, this, setter(title, member));
        add(box);
        onRefresh([=, this] { box->setChecked(m_part.*member); });
        return box;
    }

    /// Fields of the kind that the rules editor has, which `describe` lists for the part as it is.
    FieldForm *addRuleFields(const QString &objectName, const QString &changeName,
                             const std::function<RuleFields(Part &)> &describe)
    {
        auto *form = new FieldForm(objectName);
        add(form);
        connect(form, &FieldForm::edited, this,
                [=, this](const QString &key, const QVariant &value, bool typed) {
                    edit(
                        changeName,
                        [&](Part &changed) {
                            if (const Result<> taken = describe(changed).set(key, value); !taken)
                                editing().workspace().notify(taken.error().message);
                        },
                        typed ? key : QString());
                });
        onRefresh([=, this] {
            Part shown = m_part;
            form->present(describe(shown));
        });
        return form;
    }

    void addRemoveButton(const QString &text, const std::function<void(Scenario &)> &remove)
    {
        addButton("removePart", text, [=, this] {
            editing().change(text, remove);
            emit closeAsked();
        });
    }

private:
    template <class Value>
    std::function<void(const Value &)> setter(const QString &name, Value Part::*member,
                                              const QString &mergeKey = {})
    {
        return [=, this](const Value &value) {
            edit(
                name, [&](Part &part) { part.*member = value; }, mergeKey);
        };
    }

    bool findPart() override
    {
        const Part *found = partOf(scenario());
        if (found)
            m_part = *found;
        return found != nullptr;
    }

    Part m_part;
};

} // namespace vaward
