#pragma once

#include "forms/army/InspectorForm.h"

class QLabel;

namespace vaward {

class PictureField;

/// One entry, or several at once: a field shows what they share, and a change goes to all that can take it.
class EntryForm : public InspectorForm
{
public:
    explicit EntryForm(ArmyCommands &commands);

    void present(const Parts &parts) override;
    QLineEdit *nameField() const override { return m_name; }

private:
    void change(const QString &name, const std::function<void(Entry &)> &edit, const QString &field = {});
    bool canTake(const Entry &entry, const TagId &tag) const;
    void chooseQuality(const TagId &quality, bool on);
    void chooseTrait(const TagId &trait, bool on);
    void offerSplit(QMenu &menu);
    QList<Offer> tagOffers(Tag::Kind kind) const;
    QString effectsText(const QList<Offer> &tags) const;

    /// Copies of the picked entries.
    QList<Entry> m_entries;
    QLabel *m_heading;
    QLabel *m_numbers;
    NameField *m_name;
    ChoiceField *m_type;
    NumberField *m_count;
    ChipsField *m_quality;
    ChipsField *m_traits;
    QLabel *m_effects;
    ChoiceField *m_division;
    NotesField *m_notes;
    PictureField *m_photograph;
    QPushButton *m_split;
};

} // namespace vaward
