#pragma once

#include "forms/army/ArmyCommands.h"
#include "forms/army/Fields.h"

class QBoxLayout;

namespace vaward {

/// What the inspector shows for one kind of selection: a column of titled fields.
class InspectorForm : public QWidget
{
public:
    explicit InspectorForm(ArmyCommands &commands);

    /// After each change, with the rows that are picked. The army has them all.
    virtual void present(const Parts &parts) = 0;
    /// Null where the form has none.
    virtual QLineEdit *nameField() const { return nullptr; }

protected:
    ArmyCommands &commands() const { return m_commands; }
    Editing<Army> &editing() const { return m_commands.editing(); }
    const Army &army() const { return m_commands.army(); }

    void add(QWidget *widget);
    /// Under `title`, or else its accessible name. Hide it with showField().
    void addField(QWidget *field, const QString &title = {});
    /// Side by side; the first takes the room that is left.
    void addFields(QWidget *first, QWidget *second);
    static void showField(QWidget *field, bool shown);

    /// "None" comes first.
    QList<Offer> divisionOffers() const;
    Offer tagOffer(const TagId &tag, bool on = false) const;
    /// A drop-down that moves the picked rows.
    ChoiceField *makeDivisionField(const QString &objectName);
    QString prose(const RuleText &text) const;

private:
    ArmyCommands &m_commands;
    QBoxLayout *m_column;
};

/// The types of the army's chart.
QList<Offer> typeOffers(const Editing<Army> &editing);

/// A serial id as an Offer's key.
template <class Kind>
QString offerKey(Serial<Kind> id)
{
    return QString::number(id.value());
}

} // namespace vaward
