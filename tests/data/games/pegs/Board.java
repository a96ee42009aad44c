import java.awt.*;
import java.awt.event.*;
import javax.swing.*;

public class Board extends JPanel {
    static final int HOLES = 8;
    static final int STEP = 48;
    int margin = 70;
    boolean[][] pegs = new boolean[HOLES][HOLES];

    public Board() {
        setPreferredSize(new Dimension(520, 520));
        addMouseListener(new MouseAdapter() {
            public void mousePressed(MouseEvent event) {
                if (event.getX() < margin || event.getY() < margin) return;
                int column = (event.getX() - margin) / STEP;
                int row = (event.getY() - margin) / STEP;
                if (column < HOLES && row < HOLES) pegs[row][column] = true;
                repaint();
            }
        });
    }

    public void paintComponent(Graphics g) {
        for (int row = 0; row < HOLES; row++) {
            for (int column = 0; column < HOLES; column++) {
                g.setColor(pegs[row][column] ? Color.RED : Color.GRAY);
                g.fillRect(margin + column * STEP, margin + row * STEP, STEP, STEP);
            }
        }
    }

    public static void main(String[] arguments) {
        JFrame frame = new JFrame("pegs");
        frame.add(new Board());
        frame.pack();
        frame.setVisible(true);
    }
}
