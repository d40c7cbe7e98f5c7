package dev.shoal.bench.navigation;

import com.badlogic.gdx.ai.pfa.Connection;
import com.badlogic.gdx.ai.pfa.DefaultGraphPath;
import com.badlogic.gdx.ai.pfa.indexed.IndexedAStarPathFinder;
import com.badlogic.gdx.ai.pfa.indexed.IndexedGraph;
import com.badlogic.gdx.utils.Array;
import dev.shoal.rts.survey.Scenario;
import dev.shoal.rts.survey.Survey;
import java.util.stream.IntStream;

/** A map as gdx-ai's indexed graph, with every connection made beforehand, searched by its A* with the octile estimate. */
final class GdxGrid implements IndexedGraph<GdxGrid.Cell> {
    private static final float ROOT_TWO = (float) Math.sqrt(2);

    private final int width;
    private final Cell[] cells;
    private final IndexedAStarPathFinder<Cell> finder;
    private final DefaultGraphPath<Connection<Cell>> path = new DefaultGraphPath<>();

    static final class Cell {
        final int x;
        final int y;
        final Array<Connection<Cell>> steps = new Array<>(8);

        Cell(int x, int y) {
            this.x = x;
            this.y = y;
        }
    }

    private record Step(Cell getFromNode, Cell getToNode, float getCost) implements Connection<Cell> {}

    GdxGrid(Survey.Plan plan) {
        width = plan.width();
        cells = IntStream.range(0, width * plan.height())
                .mapToObj(i -> new Cell(i % width, i / width))
                .toArray(Cell[]::new);
        for (Cell cell : cells) {
            for (int way = 0; way < 9; way++) {
                int x = cell.x + way % 3 - 1;
                int y = cell.y + way / 3 - 1;
                if (way != 4
                        && plan.isOpen(cell.x, cell.y)
                        && plan.isOpen(x, y)
                        && plan.isOpen(x, cell.y)
                        && plan.isOpen(cell.x, y)) {
                    cell.steps.add(new Step(cell, cells[y * width + x], way % 2 == 0 ? ROOT_TWO : 1));
                }
            }
        }
        finder = new IndexedAStarPathFinder<>(this);
    }

    /** The length of the route. */
    double solve(Scenario scenario) {
        path.clear();
        finder.searchConnectionPath(
                cells[scenario.start().y() * width + scenario.start().x()],
                cells[scenario.goal().y() * width + scenario.goal().x()],
                (from, to) -> Math.max(Math.abs(from.x - to.x), Math.abs(from.y - to.y))
                        + (ROOT_TWO - 1) * Math.min(Math.abs(from.x - to.x), Math.abs(from.y - to.y)),
                path);
        double length = 0;
        for (int i = 0; i < path.getCount(); i++) {
            length += path.get(i).getCost();
        }
        return length;
    }

    @Override
    public int getIndex(Cell cell) {
        return cell.y * width + cell.x;
    }

    @Override
    public int getNodeCount() {
        return cells.length;
    }

    @Override
    public Array<Connection<Cell>> getConnections(Cell cell) {
        return cell.steps;
    }
}
