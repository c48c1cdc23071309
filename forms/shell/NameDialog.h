#pragma once

#include "rules/set/SharedRules.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QVBoxLayout;

namespace vaward {

/// Asks for a document's name and, where it is a new one, its rules.
class NameDialog : public QDialog
{
public:
    NameDialog(const QString &title, const QString &suggestion, const QString &acceptText, QWidget *parent);

    void offerRules(const QString &label, const QList<SharedRules> &choices, const DocumentId &preferred);
    /// Adds a tick box, which rules() then heeds.
    void offerBareMechanics();

    /// The suggestion where nothing is typed.
    QString name() const;
    SharedRules rules() const;

private:
    QVBoxLayout *m_fields;
    QLineEdit *m_name;
    QComboBox *m_rules = nullptr;
    QCheckBox *m_bare = nullptr;
    QList<SharedRules> m_choices;
};

} // namespace vaward
