#pragma once

#include "forms/common/Workspace.h"
#include "model/lists/Reading.h"

#include <QDialog>
#include <QTimer>

class QComboBox;
class QLabel;
class QPlainTextEdit;
class QSpinBox;

namespace vaward {

class LineCorrector;
class LineTable;
class WordQuestions;

/// The review screen for a typed list or a spreadsheet. Accepting it adds the armies to the library.
class ImportDialog : public QDialog
{
    Q_OBJECT

public:
    explicit ImportDialog(Workspace &workspace, QWidget *parent = nullptr);

    void setText(const QString &text);
    /// The text of a text file can be mended here; the file stays as it is.
    void setFile(const QString &fileName, const QByteArray &bytes);
    /// Starts with what is on the clipboard, if that holds an army.
    void offerClipboard();

    void accept() override;

private:
    /// What the player has said of the list.
    struct Corrections
    {
        QHash<QString, LineCorrection> lines;
        std::optional<int> figuresInUnit;
    };

    QWidget *makeSource();
    QLayout *makeNumbersChoice();
    QWidget *makeReview();
    QLayout *makeFooter();

    Result<Reading> read(const ReadOptions &options);
    void refresh();
    void showReading(const QString &error);
    void answer(const QString &word, const TypeId &type);
    void showChosenLine();
    void selectChosenText();
    void correct(const Corrections &corrections);
    void undo();

    Workspace &m_workspace;
    QList<SharedRules> m_ruleSets;
    QString m_fileName;
    /// Of the file, until its text is edited.
    QByteArray m_bytes;
    Reading m_reading;
    SharedRules m_rules;
    /// Given here, by rule set; they hold even where the library cannot keep them.
    QMap<DocumentId, Meanings> m_answers;
    /// The last holds; those before it are there to be gone back to.
    QList<Corrections> m_corrections = QList<Corrections>(1);
    QTimer m_pause;

    QWidget *m_source = nullptr;
    QPlainTextEdit *m_text = nullptr;
    QLabel *m_title = nullptr;
    QComboBox *m_rulesChoice = nullptr;
    LineTable *m_lines = nullptr;
    QWidget *m_key = nullptr;
    LineCorrector *m_corrector = nullptr;
    QComboBox *m_numbers = nullptr;
    QSpinBox *m_figures = nullptr;
    QPushButton *m_undo = nullptr;
    QLabel *m_hint = nullptr;
    WordQuestions *m_questions = nullptr;
    QLabel *m_totals = nullptr;
    QLabel *m_warnings = nullptr;
    QPushButton *m_nextToCheck = nullptr;
    QPushButton *m_add = nullptr;
};

} // namespace vaward
