#pragma once

#include "forms/paper/sheets/PackOptions.h"
#include "model/document/Document.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QSpinBox;

namespace vaward {

class Workspace;

/// The choices about a game pack. Those that suit every pack are remembered for the next.
class PackForm : public QWidget
{
    Q_OBJECT

public:
    PackForm(Workspace &workspace, Document document, QWidget *parent = nullptr);

    /// The document, then the opponent if one is chosen.
    QList<Document> documents() const;
    paper::PackOptions options() const;
    /// The other sheets cannot be ticked.
    void offer(const QList<paper::Sheet> &sheets);

signals:
    void changed();
    /// Other sheets may apply now. It comes before changed().
    void subjectChanged();
    void sheetTicked(paper::Sheet sheet);

private:
    template <class Value>
    QComboBox *addChoice(const QString &name, const QString &caption, const paper::Words<Value> &choices,
                         Value first);
    QSpinBox *addWidth(const QString &name, const QString &caption, double millimetres);
    void addHeading(const QString &heading);
    void addSheets();
    void addPlayers();
    void addOpponents(const Army &army);
    void addRuleOptions();
    void addPaper();
    void chooseOpponent();
    void remember() const;

    Workspace &m_workspace;
    Document m_document;
    std::optional<Document> m_opponent;
    QFormLayout *m_form;
    QMap<paper::Sheet, QCheckBox *> m_sheets;
    /// By the player, as opposed to those that do not apply.
    QStringList m_unticked;
    QMap<OptionId, QCheckBox *> m_ruleOptions;
    QComboBox *m_opponents = nullptr;
    QComboBox *m_audience = nullptr;
    QComboBox *m_paper = nullptr;
    QCheckBox *m_colour = nullptr;
    QComboBox *m_cardSize = nullptr;
    QComboBox *m_backs = nullptr;
    QComboBox *m_unitCards = nullptr;
    QComboBox *m_distances = nullptr;
    QSpinBox *m_bases = nullptr;
    QSpinBox *m_labels = nullptr;
};

} // namespace vaward
