import {
  BarController,
  BarElement,
  CategoryScale,
  Chart as ChartJs,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
  type ChartDataset,
  type ChartOptions,
} from 'chart.js';
import { useEffect, useRef } from 'preact/hooks';
import { decimal, percent } from '../app/format';
import { theme } from '../app/theme';

ChartJs.register(BarController, BarElement, CategoryScale, LinearScale);
ChartJs.register(LineController, LineElement, PointElement, Tooltip);

export interface Point {
  x: number;
  y: number;
  /** Its tooltip. */
  note?: string;
  /** Drawn large, in the colour of a warning. */
  marked?: boolean;
}

export interface Series {
  name: string;
  points: Point[];
}

interface ChartProps {
  /** What the chart shows, for those who cannot see it. */
  label: string;
  kind: 'line' | 'dots' | 'bar';
  series: Series[];
  xTitle: string;
  yIsChance?: boolean;
  onPick?: (series: number, point: number) => void;
}

const colourCount = 6;
const colourOf = (index: number) => `--chart-${index % colourCount}`;

function datasets({ kind, series }: ChartProps, token: (name: string) => string) {
  return series.map((one, index): ChartDataset<'line' | 'bar', Point[]> => {
    const colour = token(colourOf(index));
    const plainRadius = kind === 'dots' ? 4.5 : 0;
    return {
      label: one.name,
      data: one.points,
      borderColor: colour,
      backgroundColor: colour,
      borderWidth: kind === 'bar' ? 0 : 2,
      borderDash: index >= colourCount ? [5, 4] : [],
      pointRadius: one.points.map(({ marked }) => (marked ? 6 : plainRadius)),
      pointHoverRadius: 7,
      pointBackgroundColor: one.points.map(({ marked }) => (marked ? token('--red') : colour)),
      pointBorderColor: token('--surface'),
    };
  });
}

function options(props: ChartProps, token: (name: string) => string): ChartOptions<'line' | 'bar'> {
  const color = token('--quiet');
  const yText = (y: number) => (props.yIsChance ? percent(y) : decimal(y));
  return {
    animation: false,
    maintainAspectRatio: false,
    interaction: { mode: 'nearest', intersect: false },
    onClick: (_, [hit]) => hit && props.onPick?.(hit.datasetIndex, hit.index),
    scales: {
      x: {
        type: 'linear',
        bounds: props.yIsChance ? 'ticks' : 'data',
        offset: props.kind === 'bar' || props.kind === 'dots',
        grid: { display: false },
        ticks: { color, precision: 0, maxRotation: 0, includeBounds: false },
        title: { display: true, text: props.xTitle, color },
      },
      y: {
        beginAtZero: props.kind !== 'line',
        border: { display: false },
        grid: { color: token('--line') },
        ticks: {
          color,
          maxTicksLimit: 6,
          ...(props.yIsChance && { callback: (tick) => percent(Number(tick), 0) }),
        },
      },
    },
    plugins: {
      tooltip: {
        callbacks: {
          title: ([item]) => (item?.raw as Point | undefined)?.note ?? `${props.xTitle} ${item?.label ?? ''}`,
          label: ({ dataset, raw }) => `${dataset.label ?? ''}: ${yText((raw as Point).y)}`,
        },
      },
    },
  };
}

export function Chart(props: ChartProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const latest = useRef(props);
  latest.current = props;
  // A canvas keeps its colours, so it is drawn again for a new theme, as for new data.
  const picture = JSON.stringify([theme.value, props]);

  useEffect(() => {
    if (!canvas.current) return;
    const style = getComputedStyle(canvas.current);
    const token = (name: string) => style.getPropertyValue(name);
    ChartJs.defaults.font.family = style.fontFamily;
    const chart = new ChartJs<'line' | 'bar', Point[]>(canvas.current, {
      type: latest.current.kind === 'bar' ? 'bar' : 'line',
      data: { datasets: datasets(latest.current, token) },
      options: options(latest.current, token),
    });
    return () => chart.destroy();
  }, [picture]);

  return (
    <figure class="chart">
      <div>
        <canvas ref={canvas} role="img" aria-label={props.label} />
      </div>
      {props.series.length > 1 && (
        <figcaption>
          {props.series.map((one, index) => (
            <span key={index}>
              <i style={{ background: `var(${colourOf(index)})` }} /> {one.name}
            </span>
          ))}
        </figcaption>
      )}
    </figure>
  );
}
