// Code that shortening its names and spaces could break: names that hide others, loops, recursion and signs in text.

class Box {
  constructor(private readonly size: number) {}

  area(): number {
    return this.size * this.size;
  }
}

function hidden(size: number): number {
  const outer = size;
  {
    const size = outer + 1;
    return [size].map((outer) => outer - -1)[0];
  }
}

function factorial(count: number): number {
  return count <= 1 ? 1 : count * factorial(count - 1);
}

function counted(limit: number): string {
  const seen: number[] = [];
  for (let at = 0; at < limit; at++) seen.push(at);
  return seen.join(",");
}

function tries(limit: { most?: number } | undefined): number {
  let count = 0;
  do count++;
  while (count++ < (limit?.most ?? 0));
  return count;
}

(globalThis as unknown as Record<string, unknown>).onLoad = (): void => {
  const area = new Box(3);
  print(['a = "b, c"', hidden(1), factorial(5), counted(3), tries({ most: 1 }), area.area()].join(" | "));
};

export {};
